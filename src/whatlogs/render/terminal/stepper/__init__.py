"""The full-screen stepper. Only `application` touches the terminal."""
