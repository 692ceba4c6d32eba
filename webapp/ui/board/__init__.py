"""The one board that every page shares: how it is drawn, and how its moves reach the server."""
