"""Node's event loop: its phases, the queues that it drains, and when the process ends. It knows no API."""
