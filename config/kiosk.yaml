# How the kiosk, the staff console, the queue board and the host's page look. See docs/screens.md.
name: Sportello
place: Central post office
welcome: What can we do for you today?

# An SVG, PNG, JPEG or WebP file in this folder. It is shown on the primary colour.
logo: logo.svg

# Keep the quotes: without them YAML reads a colour as a comment.
colours:
  primary: "#12433c" # dark: it carries white text
  accent: "#f5bd4a" # light: it carries dark text

# Seconds of quiet until the kiosk clears its screen, the warning included.
idleSeconds: 120

# false hides the inspector's switch, for a public kiosk that runs its own loopback server.
inspector: true
