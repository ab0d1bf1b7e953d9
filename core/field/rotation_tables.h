#pragma once

// The shapes and kicks of every rotation system. They are constant expressions, so that the move
// generator can compile the very tables that the game reads. Stored replays name these tables:
// add new ones, and never alter one.

#include "rotation.h"

#include <algorithm>
#include <string_view>

namespace luofang::tables {

/// Pictures of the states 0, R, 2 and L, in the order of `PieceType`. A picture lists its rows
/// from the top, split by `/`, and may leave out empty cells at the right and the bottom.
using Pictures = std::array<std::array<std::string_view, 4>, pieceTypeCount>;

constexpr Cells drawn(std::string_view picture, Point topLeft)
{
    Cells cells;
    std::size_t found = 0;
    Point at = topLeft;
    for (const char c : picture) {
        if (c == '#')
            cells.at(found++) = at;
        at = c == '/' ? Point{topLeft.x, at.y - 1} : at + Point{1, 0};
    }
    std::sort(cells.begin(), cells.end());
    return cells;
}

/// A system without kicks whose pieces all share one frame: `topLeft` is the pictures' first cell.
constexpr RotationSystem unkicked(const Pictures& pictures, Point topLeft, Point spawn)
{
    RotationSystem system;
    for (std::size_t type = 0; type < pictures.size(); ++type) {
        for (std::size_t state = 0; state < 4; ++state)
            system.shapes[type][state] = drawn(pictures[type][state], topLeft);
        system.spawns[type] = spawn;
    }
    return system;
}

// clang-format off

// Each row is one state: clockwise, 180 degrees, anticlockwise.
inline constexpr RotationSystem::KickTable srsKicks{{
    {{{{0,0},{-1,0},{-1,1},{0,-2},{-1,-2}}, {{0,0},{0,1},{1,1},{-1,1},{1,0},{-1,0}},    {{0,0},{1,0},{1,1},{0,-2},{1,-2}}}},
    {{{{0,0},{1,0},{1,-1},{0,2},{1,2}},     {{0,0},{1,0},{1,2},{1,1},{0,2},{0,1}},      {{0,0},{1,0},{1,-1},{0,2},{1,2}}}},
    {{{{0,0},{1,0},{1,1},{0,-2},{1,-2}},    {{0,0},{0,-1},{-1,-1},{1,-1},{-1,0},{1,0}}, {{0,0},{-1,0},{-1,1},{0,-2},{-1,-2}}}},
    {{{{0,0},{-1,0},{-1,-1},{0,2},{-1,2}},  {{0,0},{-1,0},{-1,2},{-1,1},{0,2},{0,1}},   {{0,0},{-1,0},{-1,-1},{0,2},{-1,2}}}},
}};
inline constexpr RotationSystem::KickTable srsKicksOfI{{
    {{{{0,0},{-2,0},{1,0},{-2,-1},{1,2}}, {}, {{0,0},{-1,0},{2,0},{-1,2},{2,-1}}}},
    {{{{0,0},{-1,0},{2,0},{-1,2},{2,-1}}, {}, {{0,0},{2,0},{-1,0},{2,1},{-1,-2}}}},
    {{{{0,0},{2,0},{-1,0},{2,1},{-1,-2}}, {}, {{0,0},{1,0},{-2,0},{1,-2},{-2,1}}}},
    {{{{0,0},{1,0},{-2,0},{1,-2},{-2,1}}, {}, {{0,0},{-2,0},{1,0},{-2,-1},{1,2}}}},
}};
inline constexpr RotationSystem::KickTable srsPlusKicksOfI{{
    {{{{0,0},{1,0},{-2,0},{-2,-1},{1,2}}, {{0,0},{0,1}},  {{0,0},{-1,0},{2,0},{2,-1},{-1,2}}}},
    {{{{0,0},{-1,0},{2,0},{-1,2},{2,-1}}, {{0,0},{1,0}},  {{0,0},{-1,0},{2,0},{-1,-2},{2,1}}}},
    {{{{0,0},{2,0},{-1,0},{2,1},{-1,-2}}, {{0,0},{0,-1}}, {{0,0},{-2,0},{1,0},{-2,1},{1,-2}}}},
    {{{{0,0},{1,0},{-2,0},{1,-2},{-2,1}}, {{0,0},{-1,0}}, {{0,0},{1,0},{-2,0},{1,2},{-2,-1}}}},
}};

inline constexpr Pictures srsPictures{{
    {"/####",     "..#/..#/..#/..#", "//####",     ".#/.#/.#/.#"},
    {"/#/###",    "/.##/.#/.#",      "//###/..#",  "/.#/.#/##"},
    {"/..#/###",  "/.#/.#/.##",      "//###/#",    "/##/.#/.#"},
    {"//##/##",   "//##/##",         "//##/##",    "//##/##"},
    {"/.##/##",   "/.#/.##/..#",     "//.##/##",   "/#/##/.#"},
    {"/.#/###",   "/.#/.##/.#",      "//###/.#",   "/.#/##/.#"},
    {"/##/.##",   "/..#/.##/.#",     "//##/.##",   "/.#/##/#"},
}};
inline constexpr Pictures retroPictures{{
    {"//####",      "..#/..#/..#/..#", "//####",      "..#/..#/..#/..#"},
    {"//.###/...#", "/..#/..#/.##",    "/.#/.###",    "/..##/..#/..#"},
    {"//.###/.#",   "/.##/..#/..#",    "/...#/.###",  "/..#/..#/..##"},
    {"//.##/.##",   "//.##/.##",       "//.##/.##",   "//.##/.##"},
    {"//..##/.##",  "/..#/..##/...#",  "//..##/.##",  "/..#/..##/...#"},
    {"//.###/..#",  "/..#/.##/..#",    "/..#/.###",   "/..#/..##/..#"},
    {"//.##/..##",  "/...#/..##/..#",  "//.##/..##",  "/...#/..##/..#"},
}};
inline constexpr Pictures arsPictures{{
    {"/####",     "..#/..#/..#/..#", "/####",     "..#/..#/..#/..#"},
    {"//###/..#", "/.#/.#/##",       "//#/###",   "/.##/.#/.#"},
    {"//###/#",   "/##/.#/.#",       "//..#/###", "/.#/.#/.##"},
    {"//.##/.##", "//.##/.##",       "//.##/.##", "//.##/.##"},
    {"//.##/##",  "/#/##/.#",        "//.##/##",  "/#/##/.#"},
    {"//###/.#",  "/.#/##/.#",       "//.#/###",  "/.#/.##/.#"},
    {"//##/.##",  "/..#/.##/.#",     "//##/.##",  "/..#/.##/.#"},
}};
inline constexpr Pictures classicPictures{{
    {"####",    "#/#/#/#",  "####",    "#/#/#/#"},
    {"#/###",   "##/#/#",   "###/..#", ".#/.#/##"},
    {"..#/###", "#/#/##",   "###/#",   "##/.#/.#"},
    {"##/##",   "##/##",    "##/##",   "##/##"},
    {".##/##",  "#/##/.#",  ".##/##",  "#/##/.#"},
    {".#/###",  "#/##/#",   "###/.#",  ".#/##/.#"},
    {"##/.##",  ".#/##/#",  "##/.##",  ".#/##/#"},
}};
inline constexpr Pictures widePictures{{
    {".#/.#/.#/.#",  "/####",      "..#/..#/..#/..#", "//####"},
    {"/..#/..#/.##", "/#/###",     ".##/.#/.#",       "/.###/...#"},
    {"/.#/.#/.##",   "/###/#",     ".##/..#/..#",     "/...#/.###"},
    {"/.##/.##",     "/.##/.##",   "/.##/.##",        "/.##/.##"},
    {"/.##/##",      ".#/.##/..#", "/..##/.##",       "/.#/.##/..#"},
    {"/###/.#",      "..#/.##/..#", "/..#/.###",      "/.#/.##/.#"},
    {"/##/.##",      "..#/.##/.#", "/.##/..##",       "/..#/.##/.#"},
}};

// clang-format on

constexpr RotationSystem superRotation(const RotationSystem::KickTable& kicksOfI)
{
    RotationSystem system = unkicked(srsPictures, {0, 3}, {3, -1});
    system.spawns[indexOf(PieceType::I)] = {3, -2};
    system.spawns[indexOf(PieceType::O)] = {4, 0};
    system.kicks.fill(srsKicks);
    system.kicks[indexOf(PieceType::I)] = kicksOfI;
    system.kicks[indexOf(PieceType::O)] = {};
    return system;
}

constexpr RotationSystem withKicks(RotationSystem system, const Kicks& kicks)
{
    for (auto& table : system.kicks) {
        for (auto& state : table)
            state.fill(kicks);
    }
    return system;
}

constexpr RotationSystem arikaRotation()
{
    RotationSystem system =
        withKicks(unkicked(arsPictures, {0, 3}, {3, -2}), {{0, 0}, {1, 0}, {-1, 0}});
    system.spawns[indexOf(PieceType::I)] = {3, -3};
    system.kicks[indexOf(PieceType::I)] = {};
    system.limit = TurnLimit::CentreColumn;
    return system;
}

constexpr RotationSystem classicRotation()
{
    RotationSystem system = unkicked(classicPictures, {0, 3}, {3, -4});
    system.limit = TurnLimit::RoomBelow;
    return system;
}

inline constexpr RotationSystem srs = superRotation(srsKicksOfI);
inline constexpr RotationSystem srsPlus = superRotation(srsPlusKicksOfI);
inline constexpr RotationSystem retro = unkicked(retroPictures, {-2, 2}, {5, -1});
inline constexpr RotationSystem ars = arikaRotation();
inline constexpr RotationSystem classic = classicRotation();
inline constexpr RotationSystem wide =
    withKicks(unkicked(widePictures, {0, 3}, {4, -4}), Kicks{Point{0, -1}});

} // namespace luofang::tables
