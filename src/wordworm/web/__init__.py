"""The game over HTTP: routes, the socket, pages and the browser client."""
