"""The words that several pieces share."""
