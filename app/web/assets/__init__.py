"""Static files, the joining of ES modules, and the service worker."""
