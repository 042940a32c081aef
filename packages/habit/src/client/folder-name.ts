export const folderName = (folder: string): string => folder.split(/[\\/]/).findLast(Boolean) ?? folder
