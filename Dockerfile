# This file has not been built or run. See docs/deploying.md.
FROM python:3.12-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir -c constraints.txt ".[cluster]" && rm -rf /src/* \
    && useradd --create-home --uid 1000 giftgenius \
    && install -d -o giftgenius -m 700 /data /cache

USER giftgenius
WORKDIR /data
# The language models are downloaded into /cache at the first start.
ENV GIFTGENIUS_HOME=/data GIFTGENIUS_CACHE=/cache ORT_DISABLE_TELEMETRY=1 PYTHONUNBUFFERED=1
EXPOSE 2026 8000
ENTRYPOINT ["giftgenius"]
# Refused unless GIFTGENIUS_JWT_SECRET or GIFTGENIUS_JWKS_URL is set.
CMD ["cluster", "--host", "0.0.0.0", "--port", "2026"]
