find_package(SQLite3 REQUIRED)
tickade_test(board LINKS tickade::board tickade::games SQLite::SQLite3)
# Its files share their heavy headers.
set_target_properties(board_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
