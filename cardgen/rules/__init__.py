"""The game itself. Nothing here touches a file or a page."""
