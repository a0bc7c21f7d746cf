"""The bundled fonts, each beside its licence."""
