# Skatliste with automatic HTTPS. The file .env holds DOMAIN and any SKATLISTE_* settings.
# docs/anleitung.md goes through it step by step.
name: skatliste

x-service: &service
  restart: unless-stopped
  logging:
    # Unlike the default, this one rotates.
    driver: local

services:
  app:
    <<: *service
    build: .
    env_file: .env
    environment:
      SKATLISTE_PUBLIC_URL: https://${DOMAIN:?Write DOMAIN=skat.example.org into the file .env}
      SKATLISTE_PROXIES: "1"
    volumes:
      - instance:/instance
      - ./backups:/backups

  caddy:
    <<: *service
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  instance:
  certificates:
