-- Stands in for Tabletop Simulator's few calls. Arguments: a script, and a line of White's chat.
local json = require("dkjson")
local usual, moonsharp = string, dofile((arg[0]:gsub("game.lua$", "moonsharp.lua")))

-- The script's strings are MoonSharp's, and the game's own functions' are not.
local function under(strings, work)
  return function(...)
    local before = getmetatable("").__index
    getmetatable("").__index = strings
    local result = table.pack(pcall(work, ...))
    getmetatable("").__index = before
    return select(2, assert(table.unpack(result, 1, result.n)))
  end
end

JSON = {
  encode = under(usual, function(value)
    return (json.encode(value):gsub(utf8.charpattern, function(each)
      return utf8.codepoint(each) > 255 and "?" or each
    end))
  end),
  decode = under(usual, function(text) return (assert(json.decode(text))) end),
}

function broadcastToAll(message, tint)
  assert(type(tint) == "table")
  print(message)
end

local player = { color = "White", steam_name = "Wanda" }
function player.broadcast(message, tint) broadcastToAll("To Wanda: " .. message, tint) end

local function quoted(text) return "'" .. text:gsub("'", "'\\''") .. "'" end

WebRequest = {}
WebRequest.custom = under(usual, function(url, method, download, data, headers, callback)
  assert(download == true)
  local command = { "curl -s -w '%{http_code}' -X", method, "--data-raw", quoted(data), quoted(url) }
  for name, value in pairs(headers) do table.insert(command, "-H " .. quoted(name .. ": " .. value)) end
  local text, code = io.popen(table.concat(command, " ")):read("a"):match("^(.*)(%d%d%d)$")
  local lost = code == "000"
  local request = { text = text, response_code = tonumber(code), is_error = lost, error = lost and "No response" or nil }
  under(moonsharp, callback)(request)
end)

under(moonsharp, dofile)(arg[1])
under(moonsharp, onChat)(arg[2], player)
