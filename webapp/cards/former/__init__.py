"""What the callers that do not play through `Game` yet still use."""
