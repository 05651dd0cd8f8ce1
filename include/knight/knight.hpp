// Knight distances and routes on any board. Valid C++98, and constexpr from C++14 but for the BFS.
#pragma once

#include "bfs.hpp"
#include "distance.hpp"
#include "route.hpp"
