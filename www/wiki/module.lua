-- Armorlab: writes the element that the gadget turns into a calculator.
-- It passes on every argument, known or not, so that the calculator can say which one it cannot use.

local NO_BREAK_SPACE = "\194\160"
-- What MediaWiki leaves in an argument in place of a tag such as <ref>. The second capture is the tag's name.
local STRIP_MARKER = "(\127'\"`UNIQ%-%-([^\127]-)%-%x+%-+QINU`\"'\127)"
local INLINE = "inline"
-- Two swapped letters count as two.
local MOST_TYPOS = 2

---@class Argument
---@field name string As the editor wrote it, or the number of one that has no name.
---@field key string The name in lower case, with hyphens.
---@field value string As plain text.
---@field wikitext string

---Scribunto knows one name for each character, and so lacks &thinsp; and &frac12;. A title's fragment takes them all.
---@param entity string
---@return string
local function decodeEntity(entity)
  local decoded = mw.text.decode(entity, true)
  local title = decoded == entity and mw.title.new("A#(" .. entity .. ")")
  return title and title.fragment:sub(2, -2) or decoded
end

---Another tag than <nowiki> has no text that Lua can read. Its name stays, so that the calculator refuses the value.
---@param wikitext string
---@return string
local function plainText(wikitext)
  -- Each call of PHP is slow, and few values have a tag.
  local text = wikitext:find(STRIP_MARKER) and mw.text.unstripNoWiki(wikitext) or wikitext
  text = text:gsub(STRIP_MARKER, "<%2>"):gsub("&#?%w+;", decodeEntity):gsub(NO_BREAK_SPACE, " ")
  return text:gsub("^%s+", ""):match("^.*%S") or ""
end

---Lua gives them in no order. Of two spellings of a name the last one counts, so the canonical one goes last.
---@param args table<string|integer, string>
---@return Argument[]
local function sortedArguments(args)
  local arguments = {}
  for written, wikitext in pairs(args) do
    local name = plainText(tostring(written))
    local key = name:lower():gsub("_", "-")
    table.insert(arguments, { name = name, key = key, value = plainText(wikitext), wikitext = wikitext })
  end
  table.sort(arguments, function(a, b)
    if (a.name == a.key) ~= (b.name == b.key) then
      return b.name == b.key
    end
    return a.name < b.name
  end)
  return arguments
end

---Whether so many letters added, dropped or changed make one word of the other.
---@param word string
---@param other string
---@param typos integer
---@return boolean
local function isNear(word, other, typos)
  if word == other or typos == 0 then
    return word == other
  end
  local rest, otherRest = word:sub(2), other:sub(2)
  if word:byte() == other:byte() then
    return isNear(rest, otherRest, typos)
  end
  return isNear(rest, otherRest, typos - 1) or isNear(rest, other, typos - 1) or isNear(word, otherRest, typos - 1)
end

---A div would break the sentence, so `veiw=inline`, `view:inline` and `view=inlnie` count too.
---@param given table<string, Argument>
---@return boolean
local function isInSentence(given)
  if given.view then
    local view = given.view.value:lower()
    return view:find(INLINE) ~= nil or isNear(view, INLINE, MOST_TYPOS)
  end
  for _, argument in pairs(given) do
    local value = argument.value:lower()
    if value == INLINE or value:find("^view%W+" .. INLINE) then
      return true
    end
  end
  return false
end

---@param frame table
---@return string
local function notLoaded(frame)
  local texts = mw.loadData("Module:Armorlab/not loaded")
  return texts[frame:preprocess("{{safesubst:PAGELANGUAGE}}")] or texts.en
end

---@param wikitext string
---@return string
local function citationsIn(wikitext)
  local citations = {}
  for marker, tag in wikitext:gmatch(STRIP_MARKER) do
    if tag:lower() == "ref" then
      table.insert(citations, marker)
    end
  end
  return table.concat(citations)
end

---A template calls this with its calculator's name, and the article's arguments are those of the template.
---@param frame table
---@return string
local function embed(frame)
  local given, query, citations = {}, {}, {}
  local fallback
  for _, argument in ipairs(sortedArguments(frame:getParent().args)) do
    if argument.key == "fallback" then
      fallback = argument.wikitext == "" and fallback or argument.wikitext
    elseif argument.value ~= "" then
      given[argument.key] = argument
      table.insert(citations, citationsIn(argument.wikitext))
      if argument.key ~= "site" then
        table.insert(query, mw.uri.encode(argument.name) .. "=" .. mw.uri.encode(argument.value))
      end
    end
  end
  local isInline = isInSentence(given)
  local element = mw.html.create(isInline and "span" or "div")
  element:addClass("armorlab"):attr("data-tool", frame.args[1]):attr("data-query", table.concat(query, "&"))
  element:attr("data-site", given.site and given.site.value)
  element:wikitext(fallback or (isInline and "?" or notLoaded(frame)))
  return tostring(element) .. table.concat(citations)
end

return { embed = embed }
