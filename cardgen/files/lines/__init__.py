"""Actions, triggers and abilities in one line each. A line is only another spelling of keys."""
