"""Built-in rulesets, themes and text templates."""
