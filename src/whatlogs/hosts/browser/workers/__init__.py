"""Workers and worklets: each is an agent with an event loop of its own."""

# Each name's place: see `hosts.catalogue`.
GLOBALS = {
    "AudioWorkletNode": "browser.workers.audio.AUDIO_WORKLET_NODE",
    "Blob": "browser.workers.blobs.BLOB",
    "OfflineAudioContext": "browser.workers.audio.OFFLINE_AUDIO_CONTEXT",
    "Worker": "browser.workers.worker.WORKER",
}
