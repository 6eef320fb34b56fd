FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY migrations migrations
COPY rules rules
RUN python -m venv /opt/referee && /opt/referee/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/referee /opt/referee
RUN useradd --uid 10001 --no-create-home referee && install -d -o referee -m 700 /data
USER referee
WORKDIR /data
ENV PATH=/opt/referee/bin:$PATH DATABASE_PATH=/data/referee.db
VOLUME /data
ENTRYPOINT ["referee"]
