-- wrk script. Arguments: a file of "path<TAB>body" lines, the status that each response must
-- have, and "keep-alive" or "close".
-- A request's SEED becomes a new number each time, so that no two are alike.
local requests, threads, sent = {}, {}, 0
-- The headers that Python's `requests` sends. wrk adds Host and Content-Length.
local headers = {
  ["User-Agent"] = "python-requests/2.34.0",
  ["Accept-Encoding"] = "gzip, deflate",
  ["Accept"] = "*/*",
  ["Content-Type"] = "application/json",
}
local expected
wrong = 0

function setup(thread) table.insert(threads, thread) end

function init(args)
  expected = tonumber(args[2])
  headers["Connection"] = args[3]
  for line in io.lines(args[1]) do
    local path, body = line:match("^(.-)\t(.*)$")
    local at = body:find("SEED", 1, true)
    table.insert(requests, { path, at and body:sub(1, at - 1) or body, at and body:sub(at + 4) })
  end
  math.randomseed(os.time())
  sent = math.random(1e9)
end

function request()
  sent = sent + 1
  local path, before, after = unpack(requests[sent % #requests + 1])
  if before == "" then return wrk.format("GET", path, headers) end
  return wrk.format("POST", path, headers, after and before .. sent .. after or before)
end

function response(status)
  if status ~= expected then wrong = wrong + 1 end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format(
    '{"requests": %d, "rate": %f, "p50": %f, "p99": %f, "failed": %d}\n',
    summary.requests, summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000, failed))
end
