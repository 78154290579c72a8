"""A campaign in a terminal: views drawn with rich, the prompt, and scripts."""
