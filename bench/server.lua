-- What wrk sends for bench/server, and the line that it reports. The arguments are a method and a body.
function init(arguments)
    wrk.method = arguments[1]
    wrk.body = arguments[2]
end

function done(summary, latency)
    local errors = summary.errors
    print(string.format("result %d %d %d %d %d %d", summary.requests, summary.duration,
        errors.connect + errors.read + errors.write + errors.timeout, errors.status,
        latency:percentile(99), latency.max))
end
