// The launcher cannot pass SIGKILL on, but its channel closes when it dies. Without this, a killed server
// would live on and keep its port.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.channel?.unref();
