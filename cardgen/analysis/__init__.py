"""What can be worked out from the rules: duels, forecasts, ratings and picking."""
