"""The subcommands of `makimodoshi`, which `webapp.cli` lists."""
