moment := DateAndTime fromString: '2024-02-03T00:05:09.0125-03:30'.
(moment format: 'EEEE d MMMM yy, h:mm:ss.SSS a ''o''''clock'' Z XXX') displayNl.
"=> Saturday 3 February 24, 12:05:09.012 AM o'clock -0330 -03:30"
(moment asUTC format: 'yyyy-MM-dd''T''HH:mmX') displayNl.  "=> 2024-02-03T03:35Z"

(#('yyyyMMddHHmmssSSSSZ' 'EEE, d MMM yyyy hh:mm:ss.SSSS a XXX') allSatisfy: [:pattern |
    (DateAndTime fromString: (moment format: pattern) format: pattern) = moment]) printNl.  "=> true"
(Date fromString: ' 3 FEBRUARY  2024' format: 'dd MMM yyyy') yyyymmdd displayNl.  "=> 2024-02-03"
(Time fromString: '1:05 pm' format: 'h:mm a') print24 displayNl.  "=> 13:05:00"

{[moment format: 'YYYY']. [moment format: 'yyyy-mm-dd']. [moment asDate format: 'HH'].
 [Date fromString: '3/2/24' format: 'd/M/yyyy']. [Date fromString: 'Mon 3/2/2024' format: 'E d/M/yyyy'].
 [Date fromString: '3/2' format: 'd/M']. [Time fromString: '1:05' format: 'h:mm']. [Time fromString: '1:05x' format: 'H:mm']}
    do: [:each | (each on: Error do: [:error | error messageText]) displayNl].
"=> In the pattern 'YYYY', Y is none of y, M, d, E, H, h, m, s, S, a, X and Z. Put other letters between quotes"
"=> In the pattern 'yyyy-mm-dd', mm is minutes, and a month is MM"
"=> In the pattern 'HH', H asks for what a Date does not have"
"=> Cannot read '3/2/24' as 'd/M/yyyy': its year does not have 4 digits"
"=> Cannot read 'Mon 3/2/2024' as 'E d/M/yyyy': that day is a Saturday"
"=> Cannot read '3/2' as 'd/M': the pattern has no y"
"=> Cannot read '1:05' as 'h:mm': the pattern has no a"
"=> Cannot read '1:05x' as 'H:mm': more follows: 'x'"
([Date fromString: '30/2/2024' format: 'd/M/yyyy'] on: Error do: [:error | error class]) printNl.  "=> DateError"
