"""What each printed piece says. Nothing here knows a coordinate."""
