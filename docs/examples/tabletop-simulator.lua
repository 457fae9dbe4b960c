-- For Tabletop Simulator's Global script. In chat:
--   !pte 12 adv # Pick the lock
--   !fdb +3 dc 15 # Climb
local SERVICE = "http://127.0.0.1:8000" -- As the host's computer sees it.
HEROES = {} -- By seat colour, for lines such as "!fdb climb str": HEROES.White = { level = 5, ... }

-- The game's patterns see only a character's low byte, so "ś" would match "[". A lookup table
-- gets the real character, and leaves alone one that it does not hold.
local BRACKETS = { ["["] = "(", ["]"] = ")" }
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\" }
for code = 0, 31 do ESCAPES[string.char(code)] = string.format("\\u%04x", code) end

-- Chat reads [b] and [ff0000] as markup, and a summary holds players' own words.
local function unmarked(text) return (text:gsub("[%[%]]", BRACKETS)) end

-- The game's JSON.encode writes "?" for what is past Latin-1.
local function encode(value)
  if type(value) == "string" then return '"' .. value:gsub('[%c"\\]', ESCAPES) .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for index, item in ipairs(value) do parts[index] = encode(item) end
  if #parts > 0 then return "[" .. table.concat(parts, ",") .. "]" end
  for name, item in pairs(value) do table.insert(parts, encode(name) .. ":" .. encode(item)) end
  return "{" .. table.concat(parts, ",") .. "}"
end

function rollcheck(path, body, onResponse, onError)
  local headers = { ["Content-Type"] = "application/json" }
  WebRequest.custom(SERVICE .. path, "POST", true, encode(body), headers, function(request)
    if request.response_code == 200 and not request.is_error then
      return onResponse(JSON.decode(request.text))
    end
    local isJson, problem = pcall(JSON.decode, request.text)
    if not (isJson and type(problem) == "table") then problem = {} end
    local first = problem.errors and problem.errors[1]
    local detail = first and first.pointer == "/command" and first.detail or problem.detail
    local tell = onError or print
    tell(detail or request.error or ("HTTP " .. request.response_code))
  end)
end

function onChat(message, player)
  local game = ({ ["!pte"] = "pte", ["!fdb"] = "fdb" })[message:sub(1, 4):lower()]
  if not game then return end
  local hero = game == "fdb" and HEROES[player.color] or nil
  local body = { command = message, hero = hero, name = not hero and player.steam_name or nil }
  rollcheck("/" .. game .. "/command", body, function(response)
    broadcastToAll(unmarked(response.summary), { r = 1, g = 1, b = 1 })
  end, function(detail)
    -- Not broadcastToColor: all spectators are "Grey", so they would all see it.
    player.broadcast(unmarked("Rollcheck: " .. detail), { r = 1, g = 0.4, b = 0.4 })
  end)
end
