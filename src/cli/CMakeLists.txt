add_executable(knight-moves main.cpp)
target_link_libraries(knight-moves PRIVATE knight::knight)
target_compile_definitions(knight-moves PRIVATE KNIGHT_VERSION="${PROJECT_VERSION}")
