"""A running level on screen: its scene, camera, effects and status bar."""
