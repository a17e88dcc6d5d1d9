# Any Debian or Ubuntu image whose python3 is 3.11 or newer.
ARG BASE=docker.io/library/debian:bookworm-slim

FROM ${BASE} AS runtime
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      python3 libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
 && rm -rf /var/lib/apt/lists/*

FROM runtime AS build
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends python3-venv \
 && python3 -m venv /opt/skatliste
WORKDIR /source
COPY . .
RUN /opt/skatliste/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgresql]"

FROM runtime
RUN useradd --uid 10001 --create-home --shell /usr/sbin/nologin skatliste \
 && install -d -o skatliste -g skatliste -m 700 /instance
COPY --from=build /opt/skatliste /opt/skatliste
ENV PATH=/opt/skatliste/bin:$PATH SKATLISTE_INSTANCE=/instance
USER 10001
WORKDIR /instance
VOLUME /instance
EXPOSE 8000
# http.client ignores the proxy variables that Docker may pass into a container.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["python3", "-c", \
  "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["skatliste"]
CMD ["serve", "--host", "0.0.0.0"]
