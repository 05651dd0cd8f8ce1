if(NOT Catch2_FOUND)
  include(FetchContent)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git
    GIT_TAG 182c910b4b63ff587a3440e08f84f70497e49a81)  # v2.13.10
  FetchContent_MakeAvailable(Catch2)
endif()

add_executable(unit-tests ../transcript.cpp
  argument_test.cpp damage_test.cpp distance_test.cpp frogs_test.cpp heading_test.cpp
  output_test.cpp query_test.cpp route_test.cpp shortcut_test.cpp solver_test.cpp square_test.cpp
  trie_test.cpp)
target_include_directories(unit-tests PRIVATE .. "${PROJECT_SOURCE_DIR}/src/cli"
  "${PROJECT_SOURCE_DIR}/src/judge")
target_link_libraries(unit-tests PRIVATE knight::knight)

if(Catch2_VERSION_MAJOR GREATER_EQUAL 3)
  target_compile_definitions(unit-tests PRIVATE KNIGHT_CATCH2_V3)
  target_link_libraries(unit-tests PRIVATE Catch2::Catch2WithMain)
else()
  file(CONFIGURE OUTPUT main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(unit-tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/main.cpp")
  target_link_libraries(unit-tests PRIVATE Catch2::Catch2)
endif()

add_test(NAME unit COMMAND unit-tests)
