# C types for kernel.py. `except -1` lets an error pass up through a method that returns nothing.
# An `inline` method is called directly, and any other through a table.

cimport cython

ctypedef unsigned int u32
ctypedef unsigned long long u64
ctypedef u64 tileset
ctypedef const u64[::1] packed
ctypedef u64[::1] packing
ctypedef u32[::1] numbers

cdef u32 _LONG, _ROW, _BEFORE_A, _LONGEST_MASK, _ENTRY_SHIFT, _TIER_MASK
cdef int _RANKS, _TOO_FAR
cdef unsigned char[2048] _ONES

cdef u32 _ones(u32 letters) noexcept
cdef int _rank(int points, int length) noexcept
cdef u32 _size(u32 code) noexcept

@cython.locals(one=u32)
cdef u32 _initials(u32 code) noexcept

@cython.locals(one=tileset)
cdef tileset _tile_bit(u32 tile) noexcept

@cython.locals(
    nodes=packed, kept=packing, moved=numbers, size=size_t, at=Py_ssize_t, end=Py_ssize_t,
    letters_mask=u64, longest_shift=u32, child_shift=u32, child_mask=u64,
    bits=u64, letters=u64, first=u64, child=u64, is_new=bint,
)
cpdef long_branches(trie)


cdef class Graph:
    cdef readonly int cells
    cdef readonly u32[::1] links

    @cython.locals(cell=int, end=u32, row=tuple, other=Py_ssize_t)
    cdef int _link(self, list rows) except -1


cdef class Walk:
    cdef const u64[::1] nodes
    cdef const u32[::1] links
    cdef u32 letters_mask, longest_shift, child_shift, child_mask
    cdef bint is_tree
    cdef object lettering
    cdef dict respelling
    cdef int cells, looks_left
    cdef u32 shortest, longest, tier, refused
    cdef u32[1344] codes, initials
    cdef char[33] letters
    cdef u32[32] path
    cdef unsigned short[8192] ahead
    cdef u32[1024] recent
    cdef set spelled

    @cython.locals(cell=int)
    cpdef set words(self, fragments)

    cdef inline void _put(self, u32 cell, u32 code) noexcept

    @cython.locals(letter=u32, bits=u64)
    cdef inline u32 _read(self, u32 node, u32 reading, u32 length) noexcept

    cdef inline u32 _longest_below(self, u32 node) noexcept

    @cython.locals(word=str)
    cdef inline str _word(self, u32 length)

    @cython.locals(entry=u32, tier=u32, fits=bint)
    cdef inline bint _wanted(self, u32 node, u32 length) noexcept
    cdef inline int _next_letters(self, u32 cell, u32 node, u32 length) except -1

    @cython.locals(length=u32, letters=u32, first=u32, last=u32, link=u32, at=u32)
    cdef inline int _enter(self, u32 cell, u32 above, u32 before, u32 depth) except -1

    cdef int _found(self, u32 node, u32 length, u32 depth) except -1


cdef class TileWalk(Walk):
    cdef int tiles, worm, wild, back, known_readings
    cdef int filled
    cdef const u64[::1] long_nodes
    cdef tileset a, b, c, every_tile
    cdef bint swapping, by_last_cell
    cdef u32 any_initial
    cdef tileset[1344] homes
    cdef unsigned char[1344] to_go
    cdef u32[192] faces
    cdef u32[64] tile_initials
    cdef u32[31] first_reading
    cdef u32[256] readings, next_reading, clockwise, anticlockwise
    cdef tileset[768] holders
    cdef list starts
    cdef object played
    cdef Py_ssize_t count, long_enough
    cdef Py_ssize_t[32] of_length
    cdef readonly dict finds

    @cython.locals(cell=u32, face=u32)
    cpdef set_up(self, board, spare)

    cpdef as_it_lies(self)

    @cython.locals(place=u32, turn=u32, worm=u32, link=u32)
    cpdef one_swap(self, int first, int second, u32 first_turn, u32 second_turn)

    @cython.locals(cell=int)
    cpdef every_swap(self, long_nodes)

    cpdef one_add(self, int place, u32 turn)
    cdef int _start(self, tileset tiles) except -1
    cdef inline int _begin(self, u32 cell, tileset tiles) except -1

    @cython.locals(home=int, place=int, turn=int, worm=u32, link=u32)
    cdef int _ride(self) except -1

    @cython.locals(cell=u32)
    cdef inline void _open(self, u32 place, u32 initials) noexcept

    @cython.locals(cell=int)
    cdef inline void _close(self, int wild) noexcept

    @cython.locals(k=u32, cell=u32)
    cdef inline tileset _settle(self, u32 tile, u32 place, u32 turn) noexcept

    @cython.locals(cell=u32)
    cdef inline void _unsettle(self, u32 place, int wild) noexcept

    @cython.locals(code=u32, number=u32)
    cdef inline void _index(self, u32 tile, u32 k) noexcept

    @cython.locals(k=u32)
    cdef inline void _lay(self, u32 tile, u32 place, u32 turn) noexcept

    cdef inline void _only(self, u32 tile, u32 turn) noexcept

    @cython.locals(initial=u32, number=u32)
    cdef inline u32 _number(self, u32 reading) noexcept

    @cython.locals(place=int, home=tileset, stays=tileset)
    cdef inline int _try(
        self, u32 cell, u32 above, u32 before, u32 depth, tileset a, tileset b, tileset c
    ) except -1

    @cython.locals(length=u32)
    cdef inline int _cross(
        self, u32 cell, u32 above, u32 before, u32 depth, tileset a, tileset b, tileset c
    ) except -1

    @cython.locals(k=u32, right=u32, left=u32, letters=u32, in_a=tileset, in_b=tileset, in_c=tileset)
    cdef inline int _fill(
        self, u32 cell, u32 above, u32 before, u32 depth, tileset a, tileset b, tileset c
    ) except -1

    @cython.locals(turn=u32)
    cdef inline int _trade(
        self, u32 cell, u32 above, u32 before, u32 depth, tileset a, tileset b, tileset c
    ) except -1

    @cython.locals(first=size_t, sides=u32, side=size_t)
    cdef inline u32 _sift(self, u32 cell, u32 letters, tileset tiles) noexcept

    @cython.locals(letters=u32, tiles=tileset, sides=u32, other=int)
    cdef inline int _go_on(
        self, u32 cell, u32 node, u32 length, u32 depth, tileset a, tileset b, tileset c
    ) except -1

    cdef int _found(self, u32 node, u32 length, u32 depth) except -1

    @cython.locals(at=u32)
    cdef tuple _find(self, str word, u32 depth)


cdef class RaceWalk(TileWalk):
    cdef int[1344] points, queue
    cdef int floor
    cdef dict ranks
    cdef list rising

    @cython.locals(cell=int)
    cpdef value(self, points)

    cdef inline int _demand(self, int rank) except -1

    @cython.locals(cell=int, at=int, end=int, link=u32)
    cdef inline void _measure_to(self, int points) noexcept

    cdef inline int _enlist(self, int rank, u32 length, u32 depth) except -1
    cdef int _found(self, u32 node, u32 length, u32 depth) except -1


cdef class PileWalk(TileWalk):
    cdef tileset[32] reaching

    @cython.locals(tiles=tileset, shorter=u32)
    cdef int _found(self, u32 node, u32 length, u32 depth) except -1
