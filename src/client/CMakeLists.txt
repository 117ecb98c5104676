tickade_library(client PURE LINKS tickade::netplay
                FOLDERS input io online play player screens screens/daily screens/games screens/replays screens/rooms
                        screens/settings view)
