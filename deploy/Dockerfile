# From the top of the checkout: docker build --file deploy/Dockerfile --tag wordworm .

FROM python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /checkout
COPY . .
ENV PIP_CONSTRAINT=/checkout/constraints.txt PIP_BUILD_CONSTRAINT=/checkout/constraints.txt
RUN python3 -m venv /opt/wordworm && /opt/wordworm/bin/pip install --no-cache-dir ".[postgres]"
# If the kernel fails to compile the install goes on, and the computers would be slow.
RUN /opt/wordworm/bin/wordworm --version | grep "kernel: compiled"

FROM python:3.13-slim
RUN useradd --uid 8052 --no-create-home wordworm && install -d -o wordworm -m 700 /data
COPY --from=build /opt/wordworm /opt/wordworm
ENV PATH=/opt/wordworm/bin:$PATH WORDWORM_DATA=/data WORDWORM_HOST=0.0.0.0 WORDWORM_PORT=8052
USER 8052
VOLUME /data
EXPOSE 8052
HEALTHCHECK CMD python3 -c "import sys, urllib.request as web; web.urlopen(sys.argv[1])" \
    "http://127.0.0.1:$WORDWORM_PORT/healthz"
ENTRYPOINT ["wordworm"]
CMD ["serve"]
