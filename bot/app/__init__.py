"""The process: command line, settings, the client, starting and stopping, and the demo."""
