"""The table of Node's built-in modules."""

from whatlogs.engine.core import Blueprint

# Where each one is defined, so that `hosts.catalogue` can import it on first use.
MODULES = {
    "async_hooks": "node.api.async_hooks.ASYNC_HOOKS",
    "buffer": "node.api.buffer.BUFFER_MODULE",
    "crypto": "node.api.crypto.CRYPTO",
    "events": "node.api.events.emitter.EMITTER",
    "fs": "node.api.fs.functions.FS",
    "fs/promises": "node.api.fs.functions.FS_PROMISES",
    "http": "node.api.servers.HTTP",
    "net": "node.api.servers.NET",
    "module": "node.api.module.MODULE",
    "os": "node.api.os.OS",
    "path": "node.api.path.PATH",
    "perf_hooks": "node.api.performance.PERF_HOOKS",
    "process": "node.api.process.PROCESS",
    "stream": "node.api.streams.functions.STREAM",
    "stream/promises": "node.api.streams.functions.STREAM_PROMISES",
    "timers": "node.api.timers.functions.TIMERS",
    "timers/promises": "node.api.timers.promises.TIMERS_PROMISES",
    "url": "node.api.url.URL_MODULE",
    "util": "node.api.util.UTIL",
    "util/types": "node.api.util.TYPES",
    "worker_threads": "node.api.worker_threads.WORKER_THREADS",
}
# Loading these does nothing that shows. Each has only its recorded names, so using it stops the run.
UNMODELLED_NAMES = "child_process dgram dns https querystring readline tls v8 vm zlib"
UNMODELLED = {name: Blueprint(f"node:{name}", enumerable=True) for name in UNMODELLED_NAMES.split()}
