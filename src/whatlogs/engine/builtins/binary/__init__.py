"""Binary data: `ArrayBuffer`, `DataView` and the typed arrays."""
