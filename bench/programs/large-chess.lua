-- Chess: two players with different tastes search a few moves ahead, from random openings.

local abs, floor, max, min = math.abs, math.floor, math.max, math.min

-- A class starts with a copy of its parent's methods, so a parent is finished before its children.
local function class(parent)
    local methods = {}
    for name, method in pairs(parent or {}) do methods[name] = method end
    methods.__index = methods
    function methods.new(...)
        local object = setmetatable({}, methods)
        if methods.init then object:init(...) end
        return object
    end
    return methods
end

-- A seeded generator whose products are exact in a double.
local Dice = class()

function Dice:init(seed) self.state = seed end
function Dice:between(low, high) return low + self:below(high - low + 1) end
function Dice:pick(choices) return choices[self:below(#choices) + 1] end

function Dice:below(limit)
    self.state = self.state * 48271 % 2147483647
    return self.state % limit
end

local STRAIGHTS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
local DIAGONALS = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
local COMPASS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
local JUMPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

local function sign(number) return number > 0 and 1 or number < 0 and -1 or 0 end

local function filter(list, accepts)
    local kept = {}
    for _, item in ipairs(list) do
        if accepts(item) then kept[#kept + 1] = item end
    end
    return kept
end

-- Files and ranks count from zero.
local Square = class()
function Square:init(board, i) self.board, self.file, self.rank = board, i % 8, floor(i / 8) end
function Square:index() return self.rank * 8 + self.file end
function Square:step(x, y) return self.board:at(self.file + x, self.rank + y) end

function Square:centrality()
    return min(self.file, 7 - self.file) + min(self.rank, 7 - self.rank)
end

function Square:sees(target)
    local x, y = sign(target.file - self.file), sign(target.rank - self.rank)
    local square = self:step(x, y)
    while square ~= target and not square.piece do square = square:step(x, y) end
    return square == target
end

local Move = class()
function Move:init(piece, to) self.piece, self.from, self.to = piece, piece.square, to end
function Move:gain() return 0 end
function Move:passedSquare() return nil end
function Move:priority() return (self:gain() * 64 + self.from:index()) * 64 + self.to:index() end
function Move:make() self.piece:lift():placeOn(self.to):countMoves(1) end
function Move:unmake() self.piece:lift():placeOn(self.from):countMoves(-1) end

function Move.new(piece, to)
    return setmetatable({piece = piece, from = piece.square, to = to}, Move)
end

local DoubleStep = class(Move)
function DoubleStep:passedSquare() return self.from:step(0, self.piece.side.forward) end

local Capture = class(Move)
function Capture:gain() return self.victim:worth() - floor(self.piece:worth() / 20) end

function Capture.new(piece, to, victim)
    local from, scene = piece.square, victim.square
    return setmetatable(
        {piece = piece, from = from, to = to, victim = victim, scene = scene}, Capture)
end

function Capture:make()
    self.victim:lift()
    Move.make(self)
end

function Capture:unmake()
    Move.unmake(self)
    self.victim:placeOn(self.scene)
end

local CompoundMove = class(Move)

function CompoundMove:init(piece, to, part)
    Move.init(self, piece, to)
    self.part = part
end

local Castling = class(CompoundMove)

function Castling:make()
    Move.make(self)
    self.part:make()
end

function Castling:unmake()
    self.part:unmake()
    Move.unmake(self)
end

local Promotion = class(CompoundMove)
function Promotion:gain() return self.part:gain() + self.heir:worth() end

function Promotion:init(part, heir)
    CompoundMove.init(self, part.piece, part.to, part)
    self.heir = heir
end

function Promotion:make()
    self.part:make()
    self.piece:lift()
    table.insert(self.piece.side.pieces, self.heir:placeOn(self.to))
end

function Promotion:unmake()
    table.remove(self.piece.side.pieces):lift()
    self.piece:placeOn(self.to)
    self.part:unmake()
end

local Piece = class()
function Piece:init(side) self.side, self.square, self.moveCount = side, false, 0 end
function Piece:isPawn() return false end
function Piece:hasMoved() return self.moveCount > 0 end
function Piece:countMoves(change) self.moveCount = self.moveCount + change end
function Piece:placement() return 3 * self.square:centrality() end

function Piece:attacks(target)
    return self:reaches(abs(target.file - self.square.file), abs(target.rank - self.square.rank))
end

function Piece:placeOn(square)
    self.square, square.piece = square, self
    return self
end

function Piece:lift()
    self.square.piece = false
    self.square = false
    return self
end

function Piece:try(target, visit)
    if not target.piece then return visit(Move.new(self, target)) end
    if target.piece.side ~= self.side then visit(Capture.new(self, target, target.piece)) end
end

local Stepper = class(Piece)

function Stepper:eachMove(_, visit)
    for _, offset in ipairs(self:offsets()) do
        local target = self.square:step(offset[1], offset[2])
        if target then self:try(target, visit) end
    end
end

local Knight = class(Stepper)
function Knight:worth() return 320 end
function Knight:offsets() return JUMPS end
function Knight:reaches(files, ranks) return files * ranks == 2 end
function Knight:placement() return 2 * Piece.placement(self) end

local King = class(Stepper)
function King:worth() return 1000 end
function King:offsets() return COMPASS end
function King:reaches(files, ranks) return max(files, ranks) == 1 end
function King:placement() return -Piece.placement(self) end

function King:eachMove(lastMove, visit)
    Stepper.eachMove(self, lastMove, visit)
    if self:hasMoved() then return end
    self:castle(self.square:step(3, 0).piece, 1, visit)
    self:castle(self.square:step(-4, 0).piece, -1, visit)
end

function King:castle(rook, way, visit)
    if not rook or rook:hasMoved() or not self.square:sees(rook.square) then return end
    local crossed = self.square:step(way, 0)
    if self.side:isInCheck() or self.side.opponent:attacks(crossed) then return end
    visit(Castling.new(self, crossed:step(way, 0), Move.new(rook, crossed)))
end

local Slider = class(Piece)
function Slider:attacks(target) return Piece.attacks(self, target) and self.square:sees(target) end

function Slider:eachMove(_, visit)
    for _, way in ipairs(self:directions()) do self:slide(way[1], way[2], visit) end
end

function Slider:slide(x, y, visit)
    local target = self.square:step(x, y)
    while target do
        self:try(target, visit)
        if target.piece then return end
        target = target:step(x, y)
    end
end

local Bishop = class(Slider)
function Bishop:worth() return 330 end
function Bishop:directions() return DIAGONALS end
function Bishop:reaches(files, ranks) return files == ranks end

local Rook = class(Slider)
function Rook:worth() return 500 end
function Rook:directions() return STRAIGHTS end
function Rook:reaches(files, ranks) return files == 0 or ranks == 0 end

local Queen = class(Slider)
function Queen:worth() return 900 end
function Queen:directions() return COMPASS end
function Queen:reaches(files, ranks) return files == ranks or files * ranks == 0 end
function Queen:placement() return self.square:centrality() end

local Pawn = class(Piece)
function Pawn:worth() return 100 end
function Pawn:isPawn() return true end
function Pawn:progress() return abs(self.square.rank - self.side.homeRank) end
function Pawn:placement() return Piece.placement(self) + self:progress() * self:progress() end

function Pawn:attacks(target)
    local square = self.square
    return target.rank - square.rank == self.side.forward and abs(target.file - square.file) == 1
end

function Pawn:eachMove(lastMove, visit)
    self:eachAdvance(visit)
    for way = -1, 1, 2 do
        local target = self.square:step(way, self.side.forward)
        local victim = target and self:victimOn(target, lastMove)
        if victim then self:offer(Capture.new(self, target, victim), visit) end
    end
end

function Pawn:eachAdvance(visit)
    local ahead = self.square:step(0, self.side.forward)
    if ahead.piece then return end
    self:offer(Move.new(self, ahead), visit)
    if self:progress() ~= 1 then return end
    ahead = ahead:step(0, self.side.forward)
    if not ahead.piece then visit(DoubleStep.new(self, ahead)) end
end

function Pawn:victimOn(target, lastMove)
    if lastMove and lastMove:passedSquare() == target then return lastMove.piece end
    return target.piece and target.piece.side ~= self.side and target.piece
end

function Pawn:offer(move, visit)
    if self:progress() < 6 then return visit(move) end
    for _, kind in ipairs({Queen, Rook, Bishop, Knight}) do
        visit(Promotion.new(move, kind.new(self.side)))
    end
end

local Side = class()
function Side:isInCheck() return self.opponent:attacks(self.king.square) end

function Side:init(board, homeRank)
    self.homeRank, self.forward, self.pieces = homeRank, homeRank == 0 and 1 or -1, {}
    for i, kind in ipairs({Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}) do
        table.insert(self.pieces, kind.new(self):placeOn(board:at(i - 1, homeRank)))
        table.insert(self.pieces, Pawn.new(self):placeOn(board:at(i - 1, homeRank + self.forward)))
    end
    self.king = board:at(4, homeRank).piece
end

function Side:attacks(square)
    for _, piece in ipairs(self.pieces) do
        if piece.square and piece:attacks(square) then return true end
    end
    return false
end

local Board = class()

function Board:init()
    self.squares, self.history = {}, {}
    for index = 0, 63 do self.squares[index + 1] = Square.new(self, index) end
    local white, black = Side.new(self, 0), Side.new(self, 7)
    self.mover, white.opponent, black.opponent = white, black, white
end

function Board:at(file, rank)
    if file < 0 or file > 7 or rank < 0 or rank > 7 then return nil end
    return self.squares[rank * 8 + file + 1]
end

function Board:play(move)
    move:make()
    self.history[#self.history + 1] = move
    self.mover = self.mover.opponent
end

function Board:takeBack()
    table.remove(self.history):unmake()
    self.mover = self.mover.opponent
end

function Board:candidates()
    local moves, lastMove = {}, self.history[#self.history]
    local function add(move) moves[#moves + 1] = move end
    for _, piece in ipairs(self.mover.pieces) do
        if piece.square then piece:eachMove(lastMove, add) end
    end
    return moves
end

-- Plays the move if it is legal, and says whether it was.
function Board:try(move)
    self:play(move)
    if not self.mover.opponent:isInCheck() then return true end
    self:takeBack()
    return false
end

function Board:legalMoves()
    return filter(self:candidates(), function(move)
        local isLegal = self:try(move)
        if isLegal then self:takeBack() end
        return isLegal
    end)
end

local function gains(move) return move:gain() > 0 end
local function comesFirst(a, b) return a:priority() > b:priority() end

local function ordered(moves)
    table.sort(moves, comesFirst)
    return moves
end

local Player = class()
function Player:init(board) self.board, self.visited = board, 0 end

function Player:evaluate()
    return self:rate(self.board.mover) - self:rate(self.board.mover.opponent)
end

function Player:rate(side)
    local total = 0
    for _, piece in ipairs(side.pieces) do
        if piece.square then total = total + piece:worth() + piece:placement() end
    end
    return total
end

function Player:score(move, depth, low, high)
    if not self.board:try(move) then return nil end
    local score = -self:search(depth - 1, -high, -low)
    self.board:takeBack()
    return score
end

-- Past its depth it follows only captures and promotions, and not for long.
function Player:search(depth, low, high)
    self.visited = self.visited + 1
    local best = depth <= 0 and self:evaluate()
    if best and (best >= high or depth <= -2) then return best end
    local moves = self.board:candidates()
    if depth <= 0 then moves = filter(moves, gains) end
    for _, move in ipairs(ordered(moves)) do
        local score = self:score(move, depth, max(low, best or low), high)
        if score then
            if score >= high then return score end
            best = max(score, best or score)
        end
    end
    return best or self.board.mover:isInCheck() and -50000 - depth or 0
end

function Player:choose()
    local best, choice = -99999, nil
    for _, move in ipairs(ordered(self.board:legalMoves())) do
        local score = self:score(move, 2, best, 99999)
        if score > best then best, choice = score, move end
    end
    return choice
end

-- Dislikes pawns that share a file.
local CarefulPlayer = class(Player)

function CarefulPlayer:rate(side)
    local files, doubled = {}, 0
    for _, piece in ipairs(side.pieces) do
        if piece.square and piece:isPawn() then
            if files[piece.square.file] then doubled = doubled + 1 end
            files[piece.square.file] = true
        end
    end
    return Player.rate(self, side) - 15 * doubled
end

local dice, checksum = Dice.new(1851), 0
for _ = 1, 2 do
    local board = Board.new()
    local players = {Player.new(board), CarefulPlayer.new(board)}
    for _ = 1, 6 do board:play(dice:pick(board:legalMoves())) end
    for turn = 0, 69 do
        local move = players[turn % 2 + 1]:choose()
        if not move then break end
        board:play(move)
        checksum = (checksum * 31 + move:priority()) % 1000003
    end
    for _, player in ipairs(players) do checksum = (checksum * 31 + player.visited) % 1000003 end
end
assert(checksum == 890498)
