# Everything but main, so that the tests can link it.
add_library(knight-cli STATIC
  answer.cpp drawing.cpp fast_path.cpp input.cpp notation.cpp options.cpp query.cpp solver.cpp)
target_include_directories(knight-cli PUBLIC .)
target_link_libraries(knight-cli PUBLIC knight::knight)
target_compile_features(knight-cli PUBLIC cxx_std_17)

add_executable(knight-moves main.cpp)
target_link_libraries(knight-moves PRIVATE knight-cli)
target_compile_definitions(knight-moves PRIVATE KNIGHT_VERSION="${PROJECT_VERSION}")
set_target_properties(knight-moves PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
