"""The crew builder: a thin shell over `api`, for a browser on this machine."""
