// Knight distances and routes on any board. Valid C++98.
// From C++14 it is constexpr, but for the BFS and what takes or gives a std::string.
#pragma once

#include "bfs.hpp"
#include "distance.hpp"
#include "route.hpp"
