"""Traces, metrics and structured logs. They hold names, ids and durations, and never a shopper's words."""

import logging
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec

from opentelemetry import metrics, trace

from giftgenius.domain.errors import UnavailableError

log = logging.getLogger("giftgenius")
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Telemetry:
    def __init__(self, *, enabled: bool) -> None:
        if enabled:
            _export_unless_the_host_does()
        self._tracer = trace.get_tracer("giftgenius") if enabled else trace.NoOpTracer()
        meter = metrics.get_meter("giftgenius") if enabled else metrics.NoOpMeter("giftgenius")
        self._duration = meter.create_histogram(
            "giftgenius.duration", "s", "Of a turn or a node", explicit_bucket_boundaries_advisory=_SECONDS
        )

    def turn(self, run_id: str) -> AbstractContextManager[None]:
        """The run's id leads to its checkpoints, so no user or thread needs naming."""
        return self._step("turn", logging.INFO, run_id=run_id)

    def node(self, name: str) -> AbstractContextManager[None]:
        return self._step(name, logging.DEBUG)

    @contextmanager
    def _step(self, name: str, level: int, **ids: str) -> Iterator[None]:
        began, outcome = time.perf_counter(), "ok"
        # An exception's text may quote the shopper, so only its class is recorded.
        with self._tracer.start_as_current_span(
            f"giftgenius.{name}", attributes=ids, record_exception=False, set_status_on_exception=False
        ) as span:
            try:
                yield
            except Exception as error:
                if (outcome := type(error).__name__) != "GraphInterrupt":
                    span.set_status(trace.StatusCode.ERROR, outcome)
                raise
            finally:
                seconds, labels = time.perf_counter() - began, {"step": name, "outcome": outcome}
                self._duration.record(seconds, labels)
                log.log(level, "%s ended", name, extra={**labels, **ids, "seconds": round(seconds, 4)})


def _export_unless_the_host_does() -> None:
    """Over OTLP, to wherever the standard OTEL_* variables say."""
    if not isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider):
        return
    if not (find_spec("opentelemetry.sdk") and find_spec("opentelemetry.exporter")):
        raise UnavailableError("Telemetry needs the extra `otel`; install it, or turn the setting off.")
    from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    traces = TracerProvider()
    traces.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(traces)
    metrics.set_meter_provider(MeterProvider([PeriodicExportingMetricReader(OTLPMetricExporter())]))


def log_as_json(level: str, redaction: logging.Filter) -> None:
    """One object a line, on standard error."""
    from pythonjsonlogger.json import JsonFormatter

    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(["levelname", "message"], timestamp=True))
    handler.addFilter(redaction)
    log.handlers, log.propagate = [handler], False
    log.setLevel(level.upper())
