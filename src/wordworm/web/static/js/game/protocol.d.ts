// Generated from the server's records by `python -m tools.generate`. Don't edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Accept: {
            type: "accept";
            claim: number;
        };
        Accepted: {
            type: "accepted";
            seat: number;
        };
        Act: {
            id: string;
            version?: number | null;
            action: components["schemas"]["PlaceWorm"] | components["schemas"]["Draw"] | components["schemas"]["Lay"] | components["schemas"]["Swap"] | components["schemas"]["Spell"] | components["schemas"]["Crawl"] | components["schemas"]["Turn"] | components["schemas"]["Accept"] | components["schemas"]["Dispute"] | components["schemas"]["Keep"] | components["schemas"]["Withdraw"] | components["schemas"]["Appeal"] | components["schemas"]["Vote"] | components["schemas"]["Stop"] | components["schemas"]["Resign"] | components["schemas"]["Leave"] | components["schemas"]["Pause"] | components["schemas"]["HandOver"] | components["schemas"]["Reclaim"] | components["schemas"]["SetAside"] | components["schemas"]["Resume"] | components["schemas"]["TakeBack"] | components["schemas"]["ChangeTarget"] | components["schemas"]["Respond"] | components["schemas"]["AddSeat"] | components["schemas"]["SetSeat"] | components["schemas"]["ShuffleSeats"] | components["schemas"]["Start"] | components["schemas"]["AllowChat"] | components["schemas"]["AllowHints"] | components["schemas"]["AllowSuggestions"] | components["schemas"]["Mute"] | components["schemas"]["Remove"] | components["schemas"]["Readmit"] | components["schemas"]["GiveSeat"] | components["schemas"]["RetakeSeat"] | components["schemas"]["Rematch"];
        };
        AddSeat: {
            type: "add_seat";
        };
        Admission: {
            id: string;
            name: string;
            token: string;
        };
        AllowChat: {
            type: "allow_chat";
            allow: boolean;
        };
        AllowHints: {
            type: "allow_hints";
            seat_id: number;
            allow: boolean;
        };
        AllowSuggestions: {
            type: "allow_suggestions";
            allow: boolean;
        };
        Amend: {
            changes: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            older?: boolean;
        };
        AmendEntrant: {
            name?: string | null;
            away?: boolean | null;
        };
        Appeal: {
            type: "appeal";
            claim: number;
            book?: string;
        };
        Appealed: {
            type: "appealed";
            seat: number;
            book: string;
        };
        AskForSeat: {
            seat: number;
            secret?: string | null;
        };
        AskGames: {
            tokens?: {
                [key: string]: string[];
            };
            finished?: boolean | null;
            opponents?: boolean;
        };
        AskHint: {
            step: number;
        };
        AskHuntHint: {
            step: number;
        };
        AskView: {
            id: number;
            seat: number;
            agreed: number[];
            granted: boolean;
            seconds_left: number | null;
        };
        Attempt: {
            tile_step?: (components["schemas"]["Lay"] | components["schemas"]["Swap"]) | null;
            word: string;
            path: [
                number,
                number,
                number
            ][];
            score?: number;
        };
        BeginWeek: {
            week: number;
            keep_standings?: boolean;
        };
        Block: {
            handle: string;
            name: string;
        };
        Card: {
            id: string;
            started: boolean;
            finished: boolean;
            aside: boolean;
            your_turn: boolean;
            seconds_left: number | null;
            target: number;
            language: string;
            at: number;
            unrated: components["schemas"]["Unrated"] | null;
            rating: number | null;
            rematch: string | null;
            held: number[];
            seat_given: boolean;
            players: components["schemas"]["Showing"][];
        };
        Carried: {
            tables: string[];
        };
        Carry: {
            tokens: {
                [key: string]: string[];
            };
        };
        Challenge: {
            table: string;
            sent: boolean;
            name: string;
            rating: number | null;
            pace: components["schemas"]["Pace"];
            language: string;
            state: components["schemas"]["ChallengeState"];
            seconds_left: number;
        };
        ChallengeState: "open" | "accepted" | "declined" | "withdrawn" | "expired";
        ChangeTarget: {
            type: "change_target";
            target: number;
        };
        ChangedHands: {
            type: "changed_hands";
            seat: number;
            back: boolean;
        };
        Chat: {
            type: "chat";
            remarks: components["schemas"]["Remark"][];
        };
        Claim: {
            number: number;
            seat: number;
            word: string;
            path: [
                number,
                number,
                number
            ][];
            origin: [
                number,
                number,
                number
            ];
            stage: components["schemas"]["Stage"];
            waiting: number[];
            disputer: number | null;
            objection: components["schemas"]["Objection"] | null;
            book: string;
        };
        Claimed: {
            type: "claimed";
            seat: number;
            word: string;
            path: [
                number,
                number,
                number
            ][];
            objection: components["schemas"]["Objection"] | null;
        };
        Code: {
            code: string;
            seconds: number | null;
        };
        Crawl: {
            type: "crawl";
            cell: [
                number,
                number,
                number
            ];
        };
        Crawled: {
            type: "crawled";
            seat: number;
            cell: [
                number,
                number,
                number
            ];
        };
        Created: {
            id: string;
            recovery: string | null;
        };
        Credential: {
            id: string;
            rawId: string;
            type: string;
            response: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        DailyPuzzle: {
            date: string;
            language: string;
            number: number;
            board: [
                [
                    number,
                    number
                ],
                [
                    string,
                    string,
                    string
                ]
            ][];
            worm: [
                number,
                number,
                number
            ];
            par: number;
        };
        Device: {
            id: string;
            label: string;
            seen_at: number;
        };
        Dispute: {
            type: "dispute";
            claim: number;
        };
        Disputed: {
            type: "disputed";
            seat: number;
            objection: components["schemas"]["Objection"] | null;
        };
        Door: {
            id: string;
            name: string;
            language: string;
            locked: boolean;
        };
        Draw: {
            type: "draw";
        };
        Drew: {
            type: "drew";
            seat: number;
            tile: [
                string,
                string,
                string
            ];
        };
        Ended: {
            type: "ended";
            ending: components["schemas"]["Ending"];
            winners: number[];
        };
        Ending: "target" | "resignation" | "agreement" | "stalemate" | "host" | "time";
        Entered: {
            id: string;
        };
        EntrantReport: {
            id: string;
            name: string;
            words: components["schemas"]["WordReport"][];
        };
        EntrantView: {
            id: string;
            name: string;
            away: boolean;
            expected: boolean;
            table: string | null;
        };
        Fell: {
            type: "fell";
            seat: number;
            word: string;
        };
        Games: {
            tables: components["schemas"]["Card"][];
            rematches: {
                [key: string]: string[];
            };
            opponents: components["schemas"]["Prospects"] | null;
        };
        GiveSeat: {
            type: "give_seat";
            ask: number;
            agree?: boolean;
        };
        GivenHint: {
            step: number;
            message: string;
            draw: boolean;
            length: number;
            places: [
                number,
                number
            ][];
            tile_step: (components["schemas"]["Lay"] | components["schemas"]["Swap"]) | null;
            first_cell: [
                number,
                number,
                number
            ] | null;
            word: string | null;
            path: [
                number,
                number,
                number
            ][] | null;
            version: number;
        };
        Halted: {
            type: "halted";
            halted: boolean;
        };
        HandOver: {
            type: "hand_over";
            seat: number;
            computer?: string;
        };
        Handover: {
            seat: number;
            round: number;
            from_id: number;
            to_id: number;
            given_by: number[];
            back: boolean;
        };
        Health: {
            status: string;
        };
        Hinted: {
            type: "hinted";
            seat: number;
            step: number;
        };
        HouseRules: {
            target: number;
            layout: components["schemas"]["Layout"];
            validity: components["schemas"]["Validity"];
            dispute_penalty: boolean;
            repeats: boolean;
            start_anywhere: boolean;
            shortest_word: number;
            names: boolean;
            offensive: boolean;
            head_start: number[];
            finish_round: boolean;
            variant: string;
            language: string;
            own_words: string[];
            own_word_bonus: number;
        };
        HuntHint: {
            step: number;
            places: [
                number,
                number
            ][];
            tile_step: components["schemas"]["Swap"] | null;
            begun: string;
            path: [
                number,
                number,
                number
            ][];
        };
        HuntResult: {
            found: boolean;
            help: number;
        };
        InGames: {
            times: number;
            help: number;
        };
        Ink: "colour" | "saving";
        Join: {
            name: string;
            seat_id?: number | null;
            secret?: string | null;
        };
        JoinMeet: {
            name: string;
            secret?: string | null;
        };
        Joined: {
            token: string;
            profile: string | null;
        };
        JsonValue: unknown;
        Keep: {
            type: "keep";
            claim: number;
        };
        Kept: {
            type: "kept";
            seat: number;
        };
        Laid: {
            type: "laid";
            seat: number;
            place: [
                number,
                number
            ];
            rotation: number;
        };
        LastRoundCalled: {
            type: "last_round_called";
            round: number;
        };
        LastTurn: {
            board: [
                [
                    number,
                    number
                ],
                [
                    string,
                    string,
                    string
                ]
            ][];
            worms: ([
                number,
                number,
                number
            ] | null)[];
            events: (components["schemas"]["Placed"] | components["schemas"]["Drew"] | components["schemas"]["Laid"] | components["schemas"]["Swapped"] | components["schemas"]["Crawled"] | components["schemas"]["Claimed"] | components["schemas"]["Accepted"] | components["schemas"]["Disputed"] | components["schemas"]["Kept"] | components["schemas"]["Withdrew"] | components["schemas"]["Appealed"] | components["schemas"]["Voted"] | components["schemas"]["StopVoted"] | components["schemas"]["Resigned"] | components["schemas"]["Substituted"] | components["schemas"]["Hinted"] | components["schemas"]["TookBack"] | components["schemas"]["Retargeted"] | components["schemas"]["Penalised"] | components["schemas"]["Stood"] | components["schemas"]["Fell"] | components["schemas"]["Ended"] | components["schemas"]["Paused"] | components["schemas"]["Halted"] | components["schemas"]["LastRoundCalled"] | components["schemas"]["PutAside"] | components["schemas"]["Resumed"] | components["schemas"]["TimedOut"] | components["schemas"]["Proposed"] | components["schemas"]["Responded"] | components["schemas"]["ChangedHands"])[];
        };
        Lay: {
            type: "lay";
            place: [
                number,
                number
            ];
            rotation: number;
        };
        Layout: "open" | "hive" | "wide";
        Leave: {
            type: "leave";
        };
        LeftOutLine: {
            line: number;
            text: string;
            reason: components["schemas"]["Omission"];
            message: string;
        };
        Legal: {
            version: number;
            seat: number;
            phase?: components["schemas"]["Phase"] | null;
            scores?: number[];
            actions?: (components["schemas"]["PlaceWorm"] | components["schemas"]["Draw"] | components["schemas"]["Lay"] | components["schemas"]["Crawl"] | components["schemas"]["Accept"] | components["schemas"]["Dispute"] | components["schemas"]["Keep"] | components["schemas"]["Withdraw"] | components["schemas"]["Appeal"] | components["schemas"]["Vote"] | components["schemas"]["Reclaim"])[];
            swappable?: [
                number,
                number
            ][];
            letters?: components["schemas"]["Letter"][];
            used_up?: string[];
            shortest_word?: number;
        };
        LegalWords: {
            version: number;
            actions: components["schemas"]["Spell"][];
        };
        Letter: {
            cell: [
                number,
                number,
                number
            ];
            readings: string[];
            touches: number[];
            start: boolean;
            gain: number | null;
        };
        Link: {
            link: string;
        };
        Meaning: {
            word: string;
            definition: string | null;
            url: string;
            language: string;
            written: string;
        };
        MeetCode: {
            code: string;
        };
        MeetSeatView: {
            entrant: string;
            name: string | null;
            score: number;
            awaited: boolean;
            out: boolean;
            place: number | null;
        };
        MeetSettings: {
            name: string;
            seats_per_table: number;
            preset: string | null;
            rules: components["schemas"]["HouseRules"];
            pairing: components["schemas"]["Pairing"];
            round_seconds: number | null;
            turn_seconds: number | null;
            hints: boolean;
            safe: boolean;
            locked: boolean;
        };
        MeetTableView: {
            id: string;
            number: number;
            finished: boolean;
            round: number;
            last_word: string | null;
            seats: components["schemas"]["MeetSeatView"][];
        };
        MeetWishes: {
            name?: string | null;
            seats_per_table?: number | null;
            preset?: string | null;
            rules?: components["schemas"]["HouseRules"] | null;
            language?: string | null;
            words?: string[] | null;
            bonus?: number | null;
            pairing?: components["schemas"]["Pairing"] | null;
            round_seconds?: number | null;
            turn_seconds?: number | null;
            hints?: boolean | null;
            safe?: boolean | null;
            locked?: boolean | null;
        };
        MoveEntrant: {
            table?: string | null;
            swap_with?: string | null;
        };
        Mute: {
            type: "mute";
            seat_id: number;
            muted?: boolean;
        };
        MyBlocks: {
            blocks: components["schemas"]["Block"][];
        };
        MyPasskeys: {
            passkeys: components["schemas"]["Passkey"][];
        };
        MyTables: {
            tables: components["schemas"]["Card"][];
        };
        NewBlock: {
            table: string;
            seat?: number | null;
        };
        NewChallenge: {
            table: string;
            seat: number;
            pace?: components["schemas"]["Pace"];
            language?: string | null;
        };
        NewMeet: {
            id: string;
            code: string;
            host_token: string;
        };
        NewProfile: {
            name: string;
            reuse?: boolean;
        };
        NewTable: {
            id: string;
            host_token: string;
            tokens: (string | null)[];
            profile: string | null;
        };
        NotSaved: {
            type: "not_saved";
            id: string;
            code: string;
            message: string;
        };
        NoticeSettings: {
            key: string;
            endpoint: string | null;
            others: string[];
        };
        Objection: "unknown" | "slang" | "abbreviation" | "name" | "offensive";
        Omission: "heading" | "total" | "phrase" | "not_letters" | "too_long" | "comment" | "note" | "repeat" | "offensive";
        OpenMeet: {
            name: string;
            seats_per_table?: number | null;
            preset?: string | null;
            rules?: components["schemas"]["HouseRules"] | null;
            language?: string | null;
            words?: string[] | null;
            bonus?: number | null;
            pairing?: components["schemas"]["Pairing"] | null;
            round_seconds?: number | null;
            turn_seconds?: number | null;
            hints?: boolean | null;
            safe?: boolean | null;
            locked?: boolean | null;
            secret?: string | null;
        };
        OpenTable: {
            table: string;
            name: string;
            rating: number;
            seats: number;
            free: number;
            target: number;
            language: string;
            turn_seconds: number | null;
            referee: boolean;
            unrated: components["schemas"]["Unrated"] | null;
        };
        Options: {
            turn_seconds: number | null;
            answer_seconds: number | null;
            chat: boolean;
            draw_lots: boolean;
            suggestions: boolean;
            child_safe: boolean;
        };
        Order: "pause" | "resume" | "finish" | "end";
        Overview: {
            id: string;
            name: string;
            code: string | null;
            screen_token: string | null;
            locked: boolean;
            week: number;
            settings: components["schemas"]["MeetSettings"];
            words: string[];
            round: components["schemas"]["RoundView"] | null;
            entrants: components["schemas"]["EntrantView"][];
            tables: components["schemas"]["MeetTableView"][];
            standings: components["schemas"]["Standing"][];
            poll_seconds: number;
        };
        OwnHunt: {
            word: string;
            board: [
                [
                    number,
                    number
                ],
                [
                    string,
                    string,
                    string
                ]
            ][];
            worm: [
                number,
                number,
                number
            ];
            found: boolean;
            help: number;
        };
        OwnHunts: {
            language: string;
            hunts: components["schemas"]["OwnHunt"][];
        };
        OwnPlace: {
            meet: components["schemas"]["Door"];
            id: string;
            name: string;
            away: boolean;
            expected: boolean;
            week: number;
            round: components["schemas"]["RoundView"] | null;
            seat: components["schemas"]["OwnSeat"] | null;
            standing: components["schemas"]["Standing"];
            hunts: number;
            hunts_found: number;
            poll_seconds: number;
        };
        OwnSeat: {
            table: string;
            number: number;
            token: string;
            finished: boolean;
            others: string[];
        };
        Pace: "quick" | "move-a-day";
        Pairing: "random" | "swiss";
        Paper: "a4" | "letter";
        Passkey: {
            id: string;
            label: string;
            created_at: number;
        };
        PastOpponent: {
            table: string;
            seat: number;
            name: string;
            at: number;
            language: string;
        };
        Pause: {
            type: "pause";
            paused?: boolean;
            lasting?: boolean;
        };
        Paused: {
            type: "paused";
            seat: number;
            paused: boolean;
            favour: boolean;
        };
        Penalised: {
            type: "penalised";
            seat: number;
            points: number;
        };
        Penalty: {
            seat: number;
            points: number;
        };
        Person: {
            id: string;
            name: string;
        };
        Phase: "place_worm" | "tile_step" | "lay" | "word_step" | "claim" | "over";
        Picture: {
            data_url: string;
        };
        PlaceWorm: {
            type: "place_worm";
            cell: [
                number,
                number,
                number
            ];
        };
        Placed: {
            type: "placed";
            seat: number;
            cell: [
                number,
                number,
                number
            ];
        };
        Plan: {
            seats: components["schemas"]["SeatPlan"][];
            rules?: components["schemas"]["HouseRules"];
            options?: components["schemas"]["Options"];
            language?: string | null;
            tiles?: [
                string,
                string,
                string
            ][] | null;
        };
        Play: {
            tile_step: components["schemas"]["Lay"] | components["schemas"]["Swap"];
            word: string;
            path: [
                number,
                number,
                number
            ][];
            score: number;
        };
        PlayedWord: {
            seat: number;
            word: string;
            points: number;
            on_appeal: boolean;
            hinted: boolean;
            round: number;
            fell: boolean;
        };
        PlayerReview: {
            name: string;
            computer: string | null;
            score: number;
            turns: number;
            points: number;
            available: number;
            everyday_available: number;
            share: number | null;
            everyday_share: number | null;
            best_word: string | null;
            best_turn: number | null;
        };
        Practice: {
            tile_step?: (components["schemas"]["Lay"] | components["schemas"]["Swap"]) | null;
            word: string;
            path: [
                number,
                number,
                number
            ][];
            score?: number;
            board: [
                [
                    number,
                    number
                ],
                [
                    string,
                    string,
                    string
                ]
            ][];
            worm: [
                number,
                number,
                number
            ];
            drawn?: [
                string,
                string,
                string
            ] | null;
        };
        Presence: {
            type: "presence";
            away: (number | null)[];
            grace: number;
            watchers: number;
        };
        Profile: {
            id: string;
            name: string;
            rating: number;
            rated_games: number;
            device: string;
            devices: components["schemas"]["Device"][];
            others: components["schemas"]["Person"][];
        };
        Proposal: {
            courtesy: components["schemas"]["TookBack"] | components["schemas"]["Retargeted"] | components["schemas"]["Paused"] | components["schemas"]["PutAside"] | components["schemas"]["AllowHints"] | components["schemas"]["AllowSuggestions"];
            agreed: number[];
            number: number;
        };
        Proposed: {
            type: "proposed";
            courtesy: components["schemas"]["TookBack"] | components["schemas"]["Retargeted"] | components["schemas"]["Paused"] | components["schemas"]["PutAside"] | components["schemas"]["AllowHints"] | components["schemas"]["AllowSuggestions"];
        };
        Prospects: {
            challenges: components["schemas"]["Challenge"][];
            past: components["schemas"]["PastOpponent"][];
            open_tables: components["schemas"]["OpenTable"][];
        };
        PutAside: {
            type: "put_aside";
            seat: number;
        };
        PuzzleAnswer: {
            everyday: components["schemas"]["Play"];
            best: components["schemas"]["Play"];
        };
        PuzzleVerdict: {
            word: string;
            valid: boolean;
            score: number;
            reason: string | null;
            message: string;
            par: number;
        };
        Readmit: {
            type: "readmit";
            seat_id: number;
            secret: string;
        };
        Receipt: {
            version: number;
            events: (components["schemas"]["Placed"] | components["schemas"]["Drew"] | components["schemas"]["Laid"] | components["schemas"]["Swapped"] | components["schemas"]["Crawled"] | components["schemas"]["Claimed"] | components["schemas"]["Accepted"] | components["schemas"]["Disputed"] | components["schemas"]["Kept"] | components["schemas"]["Withdrew"] | components["schemas"]["Appealed"] | components["schemas"]["Voted"] | components["schemas"]["StopVoted"] | components["schemas"]["Resigned"] | components["schemas"]["Substituted"] | components["schemas"]["Hinted"] | components["schemas"]["TookBack"] | components["schemas"]["Retargeted"] | components["schemas"]["Penalised"] | components["schemas"]["Stood"] | components["schemas"]["Fell"] | components["schemas"]["Ended"] | components["schemas"]["Paused"] | components["schemas"]["Halted"] | components["schemas"]["LastRoundCalled"] | components["schemas"]["PutAside"] | components["schemas"]["Resumed"] | components["schemas"]["TimedOut"] | components["schemas"]["Proposed"] | components["schemas"]["Responded"] | components["schemas"]["ChangedHands"])[];
        };
        Reclaim: {
            type: "reclaim";
        };
        Recover: {
            recovery: string;
        };
        Refused: {
            code: string;
            message: string;
        };
        Remark: {
            number: number;
            name: string;
            text: string;
        };
        Rematch: {
            type: "rematch";
        };
        Remove: {
            type: "remove";
            seat_id: number;
        };
        Rename: {
            name: string;
        };
        Report: {
            words: string[];
            entrants: components["schemas"]["EntrantReport"][];
        };
        Resign: {
            type: "resign";
        };
        Resigned: {
            type: "resigned";
            seat: number;
        };
        Respond: {
            type: "respond";
            agree: boolean;
            proposal?: number | null;
        };
        Responded: {
            type: "responded";
            seat: number;
            agree: boolean;
        };
        Resume: {
            type: "resume";
        };
        Resumed: {
            type: "resumed";
            seat: number;
        };
        RetakeSeat: {
            type: "retake_seat";
        };
        Retargeted: {
            type: "retargeted";
            seat: number;
            target: number;
        };
        Review: {
            rules: components["schemas"]["HouseRules"];
            rules_version: number;
            result: components["schemas"]["Ended"] | null;
            start_scores: number[];
            players: components["schemas"]["PlayerReview"][];
            turns: components["schemas"]["TurnReview"][];
        };
        RoundState: "playing" | "paused" | "finishing" | "over";
        RoundView: {
            number: number;
            state: components["schemas"]["RoundState"];
            seconds_left: number | null;
        };
        Ruling: {
            word: string;
            valid: boolean;
            reason: components["schemas"]["Objection"] | null;
            message: string;
        };
        RulingWithMeaning: {
            word: string;
            valid: boolean;
            reason: components["schemas"]["Objection"] | null;
            message: string;
            definition: string | null;
            url: string;
            language: string;
            written: string;
        };
        Saved: {
            type: "saved";
            id: string;
            version: number;
        };
        Say: {
            text: string;
        };
        SeatPlan: {
            name?: string | null;
            computer?: string | null;
            hints?: boolean;
        };
        SeatView: {
            id: number;
            name: string | null;
            computer: string | null;
            hints: boolean;
            wins: number;
            muted: boolean;
            removed: boolean;
        };
        Seeking: {
            waiting: boolean;
            table: string | null;
            computer: string | null;
            language: string | null;
        };
        SetAside: {
            type: "set_aside";
        };
        SetSeat: {
            type: "set_seat";
            seat_id: number;
            computer?: string | null;
        };
        ShortCode: {
            code: string;
        };
        Showing: {
            name: string | null;
            computer: string | null;
            score: number;
            awaited: boolean;
            stand_in: boolean;
            resigned: boolean;
            removed: boolean;
            won: boolean;
            tied: boolean;
            turns: number;
            points: number;
            words: string[];
        };
        ShuffleSeats: {
            type: "shuffle_seats";
        };
        Spell: {
            type: "spell";
            word: string;
            path: [
                number,
                number,
                number
            ][];
            appeal?: string | null;
        };
        Stage: "open" | "judged" | "appealed" | "standing" | "falling";
        Standing: {
            rank: number;
            entrant: string;
            name: string;
            points: number;
            wins: number;
            opponents: number;
            score: number;
            games: number;
        };
        Start: {
            type: "start";
        };
        StartRound: {
            round?: number | null;
        };
        StartedRound: {
            round: number;
            tables: string[];
        };
        Stood: {
            type: "stood";
            seat: number;
            word: string;
            points: number;
            on_appeal: boolean;
        };
        Stop: {
            type: "stop";
            agree?: boolean;
            offer?: number | null;
        };
        StopVoted: {
            type: "stop_voted";
            seat: number;
            agree: boolean;
        };
        Subscribe: {
            endpoint: string;
            p256dh: string;
            auth: string;
            key: string;
        };
        Substituted: {
            type: "substituted";
            seat: number;
            computer: string | null;
        };
        Swap: {
            type: "swap";
            first: [
                number,
                number
            ];
            second: [
                number,
                number
            ];
            first_rotation: number;
            second_rotation: number;
        };
        Swapped: {
            type: "swapped";
            seat: number;
            first: [
                number,
                number
            ];
            second: [
                number,
                number
            ];
            first_rotation: number;
            second_rotation: number;
        };
        Switch: {
            id: string;
        };
        TakeBack: {
            type: "take_back";
        };
        TileSetReading: {
            text: string;
            tiles: [
                string,
                string,
                string
            ][];
            cautions: string[];
        };
        TimedOut: {
            type: "timed_out";
            seat: number;
        };
        TookBack: {
            type: "took_back";
            seat: number;
        };
        Turn: {
            type: "turn";
            tile_step: components["schemas"]["Lay"] | components["schemas"]["Swap"];
            word_step: components["schemas"]["Spell"] | components["schemas"]["Crawl"];
        };
        TurnOutcome: "stood" | "fell" | "crawled" | "unfinished";
        TurnReview: {
            seat: number;
            round: number;
            board: [
                [
                    number,
                    number
                ],
                [
                    string,
                    string,
                    string
                ]
            ][];
            worms: ([
                number,
                number,
                number
            ] | null)[];
            drawn: [
                string,
                string,
                string
            ] | null;
            tile_step: (components["schemas"]["Lay"] | components["schemas"]["Swap"]) | null;
            word: string | null;
            path: [
                number,
                number,
                number
            ][];
            outcome: components["schemas"]["TurnOutcome"];
            points: number;
            on_appeal: boolean;
            hint: number;
            everyday: components["schemas"]["Play"] | null;
            best: components["schemas"]["Play"] | null;
            judged: boolean;
            scores: number[];
            penalty: components["schemas"]["Penalty"] | null;
            timed_out: boolean;
        };
        Unrated: "alone" | "shared_screen" | "no_profile" | "head_start" | "hints" | "take_back" | "changed_hands" | "short" | "no_show" | "own_set" | "child_safe" | "removed";
        Update: {
            type: "update";
            version: number;
            finished: boolean;
            scores: number[];
            target: number;
            phase: components["schemas"]["Phase"] | null;
            round: number;
            turn: number;
            waiting_for: number[];
            playing: number[];
            people: number[];
            worms: ([
                number,
                number,
                number
            ] | null)[];
            pile: number;
            drawn: [
                string,
                string,
                string
            ] | null;
            claim: components["schemas"]["Claim"] | null;
            last_round: boolean;
            stop_votes: number[];
            stop_offer: number;
            proposal: components["schemas"]["Proposal"] | null;
            replaceable: [
                number,
                number
            ][];
            aside: boolean;
            may_take_back: number[];
            hint: number;
            seconds_left: number | null;
            paused: boolean;
            halted: boolean;
            result: components["schemas"]["Ended"] | null;
            asks: components["schemas"]["AskView"][];
            events: (components["schemas"]["Placed"] | components["schemas"]["Drew"] | components["schemas"]["Laid"] | components["schemas"]["Swapped"] | components["schemas"]["Crawled"] | components["schemas"]["Claimed"] | components["schemas"]["Accepted"] | components["schemas"]["Disputed"] | components["schemas"]["Kept"] | components["schemas"]["Withdrew"] | components["schemas"]["Appealed"] | components["schemas"]["Voted"] | components["schemas"]["StopVoted"] | components["schemas"]["Resigned"] | components["schemas"]["Substituted"] | components["schemas"]["Hinted"] | components["schemas"]["TookBack"] | components["schemas"]["Retargeted"] | components["schemas"]["Penalised"] | components["schemas"]["Stood"] | components["schemas"]["Fell"] | components["schemas"]["Ended"] | components["schemas"]["Paused"] | components["schemas"]["Halted"] | components["schemas"]["LastRoundCalled"] | components["schemas"]["PutAside"] | components["schemas"]["Resumed"] | components["schemas"]["TimedOut"] | components["schemas"]["Proposed"] | components["schemas"]["Responded"] | components["schemas"]["ChangedHands"])[];
        };
        Validity: "disputes" | "referee";
        Verdict: {
            word: string;
            valid: boolean;
            score: number;
            reason: string | null;
            message: string;
        };
        View: {
            type: "view";
            version: number;
            finished: boolean;
            scores: number[];
            target: number;
            phase: components["schemas"]["Phase"] | null;
            round: number;
            turn: number;
            waiting_for: number[];
            playing: number[];
            people: number[];
            worms: ([
                number,
                number,
                number
            ] | null)[];
            pile: number;
            drawn: [
                string,
                string,
                string
            ] | null;
            claim: components["schemas"]["Claim"] | null;
            last_round: boolean;
            stop_votes: number[];
            stop_offer: number;
            proposal: components["schemas"]["Proposal"] | null;
            replaceable: [
                number,
                number
            ][];
            aside: boolean;
            may_take_back: number[];
            hint: number;
            seconds_left: number | null;
            paused: boolean;
            halted: boolean;
            result: components["schemas"]["Ended"] | null;
            asks: components["schemas"]["AskView"][];
            id: string;
            seats: components["schemas"]["SeatView"][];
            rules: components["schemas"]["HouseRules"];
            rules_version: number | null;
            options: components["schemas"]["Options"];
            language: string;
            lexicon: string | null;
            board: [
                [
                    number,
                    number
                ],
                [
                    string,
                    string,
                    string
                ]
            ][];
            words: components["schemas"]["PlayedWord"][];
            last_turn: components["schemas"]["LastTurn"] | null;
            rematch: string | null;
            unrated: components["schemas"]["Unrated"] | null;
            handovers: components["schemas"]["Handover"][];
            disowned: number[];
            hosted_by: number | null;
            own_tiles: boolean;
            meet: string | null;
            void: boolean;
        };
        Vote: {
            type: "vote";
            claim: number;
            agree: boolean;
        };
        Voted: {
            type: "voted";
            seat: number;
            agree: boolean;
        };
        WaitingRoom: {
            listed: boolean;
            challenge: components["schemas"]["Challenge"] | null;
        };
        Whereabouts: {
            away: boolean;
        };
        Withdraw: {
            type: "withdraw";
            claim: number;
        };
        Withdrew: {
            type: "withdrew";
            seat: number;
        };
        WordListReading: {
            text: string;
            words: string[];
            unknown: string[];
            no_hunt: string[];
            left_out: components["schemas"]["LeftOutLine"][];
            cautions: string[];
        };
        WordReport: {
            word: string;
            hunt: components["schemas"]["HuntResult"] | null;
            game: components["schemas"]["InGames"] | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Accept = components['schemas']['Accept'];
export type Accepted = components['schemas']['Accepted'];
export type Act = components['schemas']['Act'];
export type AddSeat = components['schemas']['AddSeat'];
export type Admission = components['schemas']['Admission'];
export type AllowChat = components['schemas']['AllowChat'];
export type AllowHints = components['schemas']['AllowHints'];
export type AllowSuggestions = components['schemas']['AllowSuggestions'];
export type Amend = components['schemas']['Amend'];
export type AmendEntrant = components['schemas']['AmendEntrant'];
export type Appeal = components['schemas']['Appeal'];
export type Appealed = components['schemas']['Appealed'];
export type AskForSeat = components['schemas']['AskForSeat'];
export type AskGames = components['schemas']['AskGames'];
export type AskHint = components['schemas']['AskHint'];
export type AskHuntHint = components['schemas']['AskHuntHint'];
export type AskView = components['schemas']['AskView'];
export type Attempt = components['schemas']['Attempt'];
export type BeginWeek = components['schemas']['BeginWeek'];
export type Block = components['schemas']['Block'];
export type Card = components['schemas']['Card'];
export type Carried = components['schemas']['Carried'];
export type Carry = components['schemas']['Carry'];
export type Challenge = components['schemas']['Challenge'];
export type ChallengeState = components['schemas']['ChallengeState'];
export type ChangeTarget = components['schemas']['ChangeTarget'];
export type ChangedHands = components['schemas']['ChangedHands'];
export type Chat = components['schemas']['Chat'];
export type Claim = components['schemas']['Claim'];
export type Claimed = components['schemas']['Claimed'];
export type Code = components['schemas']['Code'];
export type Crawl = components['schemas']['Crawl'];
export type Crawled = components['schemas']['Crawled'];
export type Created = components['schemas']['Created'];
export type Credential = components['schemas']['Credential'];
export type DailyPuzzle = components['schemas']['DailyPuzzle'];
export type Device = components['schemas']['Device'];
export type Dispute = components['schemas']['Dispute'];
export type Disputed = components['schemas']['Disputed'];
export type Door = components['schemas']['Door'];
export type Draw = components['schemas']['Draw'];
export type Drew = components['schemas']['Drew'];
export type Ended = components['schemas']['Ended'];
export type Ending = components['schemas']['Ending'];
export type Entered = components['schemas']['Entered'];
export type EntrantReport = components['schemas']['EntrantReport'];
export type EntrantView = components['schemas']['EntrantView'];
export type Fell = components['schemas']['Fell'];
export type Games = components['schemas']['Games'];
export type GiveSeat = components['schemas']['GiveSeat'];
export type GivenHint = components['schemas']['GivenHint'];
export type Halted = components['schemas']['Halted'];
export type HandOver = components['schemas']['HandOver'];
export type Handover = components['schemas']['Handover'];
export type Health = components['schemas']['Health'];
export type Hinted = components['schemas']['Hinted'];
export type HouseRules = components['schemas']['HouseRules'];
export type HuntHint = components['schemas']['HuntHint'];
export type HuntResult = components['schemas']['HuntResult'];
export type InGames = components['schemas']['InGames'];
export type Ink = components['schemas']['Ink'];
export type Join = components['schemas']['Join'];
export type JoinMeet = components['schemas']['JoinMeet'];
export type Joined = components['schemas']['Joined'];
export type JsonValue = components['schemas']['JsonValue'];
export type Keep = components['schemas']['Keep'];
export type Kept = components['schemas']['Kept'];
export type Laid = components['schemas']['Laid'];
export type LastRoundCalled = components['schemas']['LastRoundCalled'];
export type LastTurn = components['schemas']['LastTurn'];
export type Lay = components['schemas']['Lay'];
export type Layout = components['schemas']['Layout'];
export type Leave = components['schemas']['Leave'];
export type LeftOutLine = components['schemas']['LeftOutLine'];
export type Legal = components['schemas']['Legal'];
export type LegalWords = components['schemas']['LegalWords'];
export type Letter = components['schemas']['Letter'];
export type Link = components['schemas']['Link'];
export type Meaning = components['schemas']['Meaning'];
export type MeetCode = components['schemas']['MeetCode'];
export type MeetSeatView = components['schemas']['MeetSeatView'];
export type MeetSettings = components['schemas']['MeetSettings'];
export type MeetTableView = components['schemas']['MeetTableView'];
export type MeetWishes = components['schemas']['MeetWishes'];
export type MoveEntrant = components['schemas']['MoveEntrant'];
export type Mute = components['schemas']['Mute'];
export type MyBlocks = components['schemas']['MyBlocks'];
export type MyPasskeys = components['schemas']['MyPasskeys'];
export type MyTables = components['schemas']['MyTables'];
export type NewBlock = components['schemas']['NewBlock'];
export type NewChallenge = components['schemas']['NewChallenge'];
export type NewMeet = components['schemas']['NewMeet'];
export type NewProfile = components['schemas']['NewProfile'];
export type NewTable = components['schemas']['NewTable'];
export type NotSaved = components['schemas']['NotSaved'];
export type NoticeSettings = components['schemas']['NoticeSettings'];
export type Objection = components['schemas']['Objection'];
export type Omission = components['schemas']['Omission'];
export type OpenMeet = components['schemas']['OpenMeet'];
export type OpenTable = components['schemas']['OpenTable'];
export type Options = components['schemas']['Options'];
export type Order = components['schemas']['Order'];
export type Overview = components['schemas']['Overview'];
export type OwnHunt = components['schemas']['OwnHunt'];
export type OwnHunts = components['schemas']['OwnHunts'];
export type OwnPlace = components['schemas']['OwnPlace'];
export type OwnSeat = components['schemas']['OwnSeat'];
export type Pace = components['schemas']['Pace'];
export type Pairing = components['schemas']['Pairing'];
export type Paper = components['schemas']['Paper'];
export type Passkey = components['schemas']['Passkey'];
export type PastOpponent = components['schemas']['PastOpponent'];
export type Pause = components['schemas']['Pause'];
export type Paused = components['schemas']['Paused'];
export type Penalised = components['schemas']['Penalised'];
export type Penalty = components['schemas']['Penalty'];
export type Person = components['schemas']['Person'];
export type Phase = components['schemas']['Phase'];
export type Picture = components['schemas']['Picture'];
export type PlaceWorm = components['schemas']['PlaceWorm'];
export type Placed = components['schemas']['Placed'];
export type Plan = components['schemas']['Plan'];
export type Play = components['schemas']['Play'];
export type PlayedWord = components['schemas']['PlayedWord'];
export type PlayerReview = components['schemas']['PlayerReview'];
export type Practice = components['schemas']['Practice'];
export type Presence = components['schemas']['Presence'];
export type Profile = components['schemas']['Profile'];
export type Proposal = components['schemas']['Proposal'];
export type Proposed = components['schemas']['Proposed'];
export type Prospects = components['schemas']['Prospects'];
export type PutAside = components['schemas']['PutAside'];
export type PuzzleAnswer = components['schemas']['PuzzleAnswer'];
export type PuzzleVerdict = components['schemas']['PuzzleVerdict'];
export type Readmit = components['schemas']['Readmit'];
export type Receipt = components['schemas']['Receipt'];
export type Reclaim = components['schemas']['Reclaim'];
export type Recover = components['schemas']['Recover'];
export type Refused = components['schemas']['Refused'];
export type Remark = components['schemas']['Remark'];
export type Rematch = components['schemas']['Rematch'];
export type Remove = components['schemas']['Remove'];
export type Rename = components['schemas']['Rename'];
export type Report = components['schemas']['Report'];
export type Resign = components['schemas']['Resign'];
export type Resigned = components['schemas']['Resigned'];
export type Respond = components['schemas']['Respond'];
export type Responded = components['schemas']['Responded'];
export type Resume = components['schemas']['Resume'];
export type Resumed = components['schemas']['Resumed'];
export type RetakeSeat = components['schemas']['RetakeSeat'];
export type Retargeted = components['schemas']['Retargeted'];
export type Review = components['schemas']['Review'];
export type RoundState = components['schemas']['RoundState'];
export type RoundView = components['schemas']['RoundView'];
export type Ruling = components['schemas']['Ruling'];
export type RulingWithMeaning = components['schemas']['RulingWithMeaning'];
export type Saved = components['schemas']['Saved'];
export type Say = components['schemas']['Say'];
export type SeatPlan = components['schemas']['SeatPlan'];
export type SeatView = components['schemas']['SeatView'];
export type Seeking = components['schemas']['Seeking'];
export type SetAside = components['schemas']['SetAside'];
export type SetSeat = components['schemas']['SetSeat'];
export type ShortCode = components['schemas']['ShortCode'];
export type Showing = components['schemas']['Showing'];
export type ShuffleSeats = components['schemas']['ShuffleSeats'];
export type Spell = components['schemas']['Spell'];
export type Stage = components['schemas']['Stage'];
export type Standing = components['schemas']['Standing'];
export type Start = components['schemas']['Start'];
export type StartRound = components['schemas']['StartRound'];
export type StartedRound = components['schemas']['StartedRound'];
export type Stood = components['schemas']['Stood'];
export type Stop = components['schemas']['Stop'];
export type StopVoted = components['schemas']['StopVoted'];
export type Subscribe = components['schemas']['Subscribe'];
export type Substituted = components['schemas']['Substituted'];
export type Swap = components['schemas']['Swap'];
export type Swapped = components['schemas']['Swapped'];
export type Switch = components['schemas']['Switch'];
export type TakeBack = components['schemas']['TakeBack'];
export type TileSetReading = components['schemas']['TileSetReading'];
export type TimedOut = components['schemas']['TimedOut'];
export type TookBack = components['schemas']['TookBack'];
export type Turn = components['schemas']['Turn'];
export type TurnOutcome = components['schemas']['TurnOutcome'];
export type TurnReview = components['schemas']['TurnReview'];
export type Unrated = components['schemas']['Unrated'];
export type Update = components['schemas']['Update'];
export type Validity = components['schemas']['Validity'];
export type Verdict = components['schemas']['Verdict'];
export type View = components['schemas']['View'];
export type Vote = components['schemas']['Vote'];
export type Voted = components['schemas']['Voted'];
export type WaitingRoom = components['schemas']['WaitingRoom'];
export type Whereabouts = components['schemas']['Whereabouts'];
export type Withdraw = components['schemas']['Withdraw'];
export type Withdrew = components['schemas']['Withdrew'];
export type WordListReading = components['schemas']['WordListReading'];
export type WordReport = components['schemas']['WordReport'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
