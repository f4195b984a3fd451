package dev.stoa.rpg;

import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import java.util.Map;

/** What the menu shows of the game. */
final class RpgPicture {
    static final Picture PICTURE = Picture.painted(
            """
                \\ | /
               -- O --    v
                / | \\          v      /\\  /\\  /\\
                                  .--'  ''  ''  '-.
                                 /  (O)            \\
                                '\\/\\/\\/\\/\\          |
                                           >        |
              ^*    o+    o/    .__/\\/\\/\\/         /
             (o|   [|]   [|      '-.____________.-'
             /_|   / \\   / \\         ||      ||
            ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
              .  :   .    \\___|___/   .    :    .  :
             :    .     :     .     :    .     .
            """,
            """
                w w w
               ww w ww    m
                w w w          m      ss  ss  ss
                                  ssss  ss  ss  sss
                                 s  sss            s
                                ssssssssss          s
                                           s        s
              ii    ii    ii    ssssssssss         s
             iii   iii   ii      ssssssssssssssssss
             iii   i i   i i         ss      ss
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
              e  e   e    eeeeeeeee   e    e    e  e
             e    e     e     e     e    e     e
            """,
            Map.of(
                    'a',
                    Style.SAND,
                    'e',
                    Style.EARTH,
                    'i',
                    Style.INFO,
                    'm',
                    Style.MUTED,
                    's',
                    Style.SPECIAL,
                    'w',
                    Style.WARNING));

    private RpgPicture() {}
}
