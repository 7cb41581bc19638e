# One machine, behind a proxy that holds the certificate. See docs/operations.md.
name: gradeloop

x-gradeloop: &gradeloop
  image: gradeloop-site
  pull_policy: never  # `migrate` builds it
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    GRADELOOP_URL: ${GRADELOOP_URL:?put the public address in .env}
    DATABASE_URL: postgres://gradeloop:${POSTGRES_PASSWORD:?put a password in .env}@postgres/gradeloop
    BROKER_URL: redis://redis:6379/0
  volumes: [home:/data]
  cap_drop: [ALL]
  logging: &logging {driver: local}  # it rotates
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  migrate:
    <<: *gradeloop
    build:
      context: .
      args: [TORCH_INDEX]
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *gradeloop
    command: [web, --host, 0.0.0.0]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/readyz')"]

  # On busy cores, taking an answer comes first, then grading it, then training.
  live:
    <<: *gradeloop
    command: [worker, live]
    cpu_shares: 70

  background:
    <<: *gradeloop
    command: [worker, background]
    cpu_shares: 15

  # Only for a site with a language model: see docs/language-model.md.
  llm:
    <<: *gradeloop
    command: [worker, llm]
    profiles: [llm]
    cpu_shares: 70

  schedule:
    <<: *gradeloop
    command: [schedule]

  postgres:
    image: postgres:15
    restart: unless-stopped
    # A machine that vanishes gives up its locks, and a failed statement logs no student's text.
    command: >
      -c tcp_keepalives_idle=30 -c tcp_keepalives_interval=10
      -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: gradeloop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    logging: *logging
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, gradeloop]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [--save, ""]  # nothing in it is worth keeping
    logging: *logging

volumes:
  home:
  database:
