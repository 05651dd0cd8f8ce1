add_executable(knight-moves main.cpp)
target_link_libraries(knight-moves PRIVATE knight::knight)
target_compile_definitions(knight-moves PRIVATE KNIGHT_VERSION="${PROJECT_VERSION}")

# Loading the C++ runtime takes longer than answering a judge's file. So it is linked in, wherever
# a program that is linked so can print, throw and catch. Its unused parts are left out.
option(KNIGHT_STATIC_RUNTIME "Link the C++ runtime into knight-moves, where that works" ON)
unset(KNIGHT_STATIC_RUNTIME_WORKS CACHE)  # The option or the flags may have changed.
if(KNIGHT_STATIC_RUNTIME AND NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++ -static-libgcc -Wl,--gc-sections)
  check_cxx_source_runs([[
    #include <iostream>
    #include <stdexcept>
    int main() {
      try {
        throw std::runtime_error("caught");
      } catch (const std::exception& error) {
        std::cout << error.what();
      }
    }]] KNIGHT_STATIC_RUNTIME_WORKS)
  if(KNIGHT_STATIC_RUNTIME_WORKS)
    target_link_options(knight-moves PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
endif()
