# The server, with its engine compiled. docs/hosting.md says how to run it.
FROM python:3.13-slim AS build

# hadolint ignore=DL3008,DL3013
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/* \
    && pip install --no-cache-dir uv

WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/meadhall UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
# The libraries come first, so that a change to the source does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --extra postgres --no-install-project

# With 1, the engine is left as plain Python, which builds in seconds and plays more slowly.
ARG MEADHALL_PURE=0
COPY LICENSE README.md setup.py ./
COPY src src
# A failed compilation still installs, so the second command checks for it.
RUN uv sync --frozen --extra postgres --no-editable \
    && /opt/meadhall/bin/python -c "import meadhall; assert meadhall.COMPILED or $MEADHALL_PURE"


FROM python:3.13-slim

RUN useradd --uid 10001 --create-home meadhall && install -d -o meadhall /data
COPY --from=build /opt/meadhall /opt/meadhall
ENV PATH=/opt/meadhall/bin:$PATH MEADHALL_DB=sqlite:////data/meadhall.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8040
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8040); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["meadhall"]
CMD ["serve", "--host", "0.0.0.0"]
