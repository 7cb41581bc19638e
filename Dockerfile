FROM python:3.11-slim-bookworm

ENV GRADELOOP_HOME=/data HF_HOME=/opt/models/hub XDG_CACHE_HOME=/opt/models/cache \
    PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1
RUN useradd --system --uid 1000 gradeloop \
    && install -d -o gradeloop -m 700 /data && install -d -o gradeloop /opt/models

ARG TORCH_INDEX=""
COPY requirements/base.txt requirements/cpu-torch.sh /src/requirements/
RUN sh /src/requirements/cpu-torch.sh && pip install --requirement /src/requirements/base.txt
COPY . /src
RUN pip install --no-deps /src

USER gradeloop
# With a home of its own, or the image would hold a secret key that every site then shares.
RUN GRADELOOP_HOME=/tmp/build gradeloop fetch_models && rm -r /tmp/build
ENV HF_HUB_OFFLINE=1

VOLUME /data
EXPOSE 8000
ENTRYPOINT ["gradeloop"]
CMD ["serve", "--host", "0.0.0.0"]
