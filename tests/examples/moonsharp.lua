-- Makes strings act as in MoonSharp, the game's Lua: each is a row of UTF-16 units, a pattern
-- compares only a unit's low byte, and `byte` gives "?" for a unit past Latin-1.
local find, gsub, char = string.find, string.gsub, string.char

local function units(text)
  local all = {}
  for _, code in utf8.codes(text, true) do
    if code > 0xFFFF then
      table.insert(all, 0xD7C0 + (code >> 10))
      code = 0xDC00 + (code & 0x3FF)
    end
    table.insert(all, code)
  end
  return all
end

local function joined(all, from, to)
  local text, index = "", math.max(from, 1)
  to = math.min(to, #all)
  while index <= to do
    local unit = all[index]
    if unit >> 10 == 0x36 and index < to and all[index + 1] >> 10 == 0x37 then
      index = index + 1
      unit = ((unit - 0xD7C0) << 10) + (all[index] & 0x3FF)
    end
    text, index = text .. utf8.char(unit), index + 1
  end
  return text
end

local function whole(text)
  local all = units(text)
  return joined(all, 1, #all)
end

-- The match's start and end, and its captures, which must not nest.
local function search(text, pattern, from)
  local all, low = units(text), ""
  for _, unit in ipairs(all) do low = low .. char(unit & 0xFF) end
  local marked = gsub(pattern, "%%?.", { ["("] = "()", [")"] = "()" })
  local found, captures = { find(low, marked, from) }, {}
  for index = 3, #found, 2 do table.insert(captures, joined(all, found[index], found[index + 1] - 1)) end
  if found[1] and #captures == 0 then captures[1] = joined(all, found[1], found[2]) end
  return found[1], found[2], captures
end

local strings = { format = string.format, lower = string.lower, rep = string.rep }

function strings.len(text) return #units(text) end

function strings.sub(text, from, to)
  local all = units(text)
  local function place(index) return index < 0 and #all + 1 + index or index end
  return joined(all, place(from), place(to or -1))
end

function strings.byte(text, index)
  local unit = units(text)[index or 1]
  return unit and unit > 255 and 63 or unit
end

function strings.match(text, pattern)
  local _, _, captures = search(text, pattern)
  return table.unpack(captures)
end

function strings.gsub(text, pattern, with)
  local done, from = "", 1
  while true do
    local first, last, captures = search(text, pattern, from)
    if not first then return whole(done .. strings.sub(text, from)) end
    local new = with
    if type(with) == "table" then new = with[captures[1]] end
    if type(with) == "function" then new = with(table.unpack(captures)) end
    done = done .. strings.sub(text, from, first - 1) .. (new or strings.sub(text, first, last))
    from = last + 1
  end
end

return strings
