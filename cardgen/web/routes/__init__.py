"""What the page may ask for. These routes serve that page alone, and are not a public interface."""
