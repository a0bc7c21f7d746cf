"""The script that the builder and the phone's page share."""

from pathlib import Path

FOLDER = Path(__file__).parent
